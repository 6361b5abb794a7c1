"""What an optional rule system can change. Provisional: these hooks are not a public interface."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import TYPE_CHECKING, Generic, TypeVar

import msgspec
from msgspec import Struct

from tankery.records.base import Fixed, as_stored
from tankery.records.events import Damage
from tankery.records.grid import Facing, Tile
from tankery.records.house import Effect, Rules
from tankery.records.models import Gun
from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.plans import Drive, Plan

if TYPE_CHECKING:
    from tankery.rules.aim import Aim
    from tankery.rules.battle import Battle
    from tankery.rules.odds import Odds

T = TypeVar("T", bound=Struct)


class Marks(Fixed, frozen=True):
    """What the map and the status table show of a unit, beyond the core rules."""

    heading: Facing | None = None
    turret: Facing | None = None
    badges: tuple[str, ...] = ()  # a word or two each, such as "bogged"

    def bearings(self, facing: Facing) -> list[str]:
        """In words, what a picture shows by an arrow and a barrel."""
        words = [f"rolling {self.heading}"] if self.heading else []
        return [*words, f"turret {self.turret}"] if self.turret not in (None, facing) else words


class Decision(Fixed, frozen=True):
    """Something that a player should think about before the next turn."""

    unit: str
    kind: str
    what: str | None = None
    order: str | None = None  # words that would deal with it


class Slot(Generic[T]):
    """A module's typed access to its own state on a unit, or to its own numbers in the rules."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self._name = name
        self._kind = kind
        self._default = kind()

    def _typed(self, plain: object) -> T:
        return msgspec.convert(plain, self._kind) if plain else self._default

    def of(self, unit: Unit) -> T:
        return self._typed(unit.modules.get(self._name))

    def under(self, rules: Rules) -> T:
        return self._typed(rules.options.get(self._name))

    def change(self, unit: Unit, **changes: object) -> None:
        changed = msgspec.structs.replace(self.of(unit), **changes)
        if changed == self._default:
            unit.modules.pop(self._name, None)
        else:
            unit.modules[self._name] = as_stored(changed)


class Module:
    """The base of a rule system. Where a hook returns None, the next module or the core answers."""

    name: str
    settings: type[Struct] | None = None  # of `rules.options[name]`
    slot: type[Struct] | None = None  # of `unit.modules[name]`
    deploy_fields: tuple[str, ...] = ()  # of the slot, that a match's `deploy` may set; no other module's
    fields_on_foot = False  # whether it allows men on foot
    phrases: tuple[Phrase, ...] = ()
    brings: tuple[Module, ...] = ()  # parts shared with other modules; they come last

    # Orders

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        """Why an order is illegal, as a sentence for the GM."""
        return None

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        """A bot's order, made sensible under these rules."""
        return order

    def prepare(self, battle: Battle) -> None:
        """Before anything moves: special actions, drift, and orders that need rewriting."""

    # Movement

    def held(self, state: State, unit: Unit) -> str | None:
        """Why the unit can neither move nor turn."""
        return None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        return None

    def rating(self, rules: Rules, unit: Unit, tiles: int) -> int:
        """A vehicle's tiles a turn, as this module leaves them."""
        return tiles

    def forbids(self, state: State, unit: Unit, tile: Tile) -> str | None:
        """Why a man on foot will not end his move on a tile that he could reach."""
        return None

    def speed(self, state: State, unit: Unit) -> int | None:
        """Tiles that it can go this turn on open ground and still shoot."""
        return None

    def speed_as_ordered(self, state: State, unit: Unit, order: Order) -> int | None:
        """The same, where the order's tasks set another pace."""
        return None

    def plan(self, state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan | None:
        """Take charge of a move. `parked` are the tiles of units known to stay where they are."""
        return None

    def marshal(self, battle: Battle, seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
        """Change the plans of one side's units that move together. `seen` is what that side knows."""

    def reach(self, state: State, unit: Unit) -> set[Tile] | None:
        """Where a plain order to move would bring it this turn."""
        return None

    def before_step(self, battle: Battle, drive: Drive) -> str | None:
        """Hazards of taking the plan's next step. Returns why the unit stays where it is, if it does."""
        return None

    def on_step(self, battle: Battle, drive: Drive) -> str | None:
        """Hazards of the tile just entered. Returns why the unit stops there, if it does."""
        return None

    def after_moves(self, battle: Battle) -> None:
        """Once every unit has stopped."""

    def on_ride(self, battle: Battle, man: Unit, vehicle: Unit) -> None:
        """He has just got on or off, as he was told to."""

    # Fire

    def gunnery(self, state: State, unit: Unit) -> int | None:
        """The skill with which it fires, where wounds do not count as they do in a crew."""
        return None

    def floor(self, state: State, unit: Unit) -> int:
        """Levels above the ground of its tile."""
        return 0

    def strikes_top(self, gun: Gun) -> bool:
        return False

    def cannot_fire(self, state: State, unit: Unit) -> str | None:
        return None

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        """A weapon to use in place of the main gun, or why there is none for this target."""
        return None

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return None

    def hidden(self, state: State, looker: Unit, target: Unit) -> bool:
        """Whether something other than the ground is in the way."""
        return False

    def shot_factors(
        self, state: State, shooter: Unit, target: Unit, gun: Gun | None, on_the_move: bool
    ) -> dict[str, int]:
        return {}

    def odds(self, state: State, aim: Aim) -> Odds | None:
        """The odds of a shot whose hit this module resolves."""
        return None

    def before_shot(self, battle: Battle, aim: Aim) -> None:
        """The shot is certain to be fired."""

    def after_shot(self, battle: Battle, aim: Aim) -> None:
        """What firing does to the shooter, once all that hit is resolved."""

    def hit(self, battle: Battle, aim: Aim, target: Unit) -> bool:
        """Resolve a hit in place of the damage tables, and return True."""
        return False

    def effect(self, battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> str | None:
        """Apply a table's effect in the module's own way, and return what to call it."""
        return None

    def after_hit(self, battle: Battle, aim: Aim, target: Unit, damage: Damage | None) -> None:
        """After any hit, a glance included."""

    # The rest of the turn

    def close_combat(self, battle: Battle) -> None:
        """After all fire."""

    def mendable(self, state: State, unit: Unit) -> dict[str, int]:
        """The difficulty of each broken part that the core does not know."""
        return {}

    def mend(self, battle: Battle, unit: Unit, part: str) -> bool:
        """Put right a part of the module's own, and return True."""
        return False

    def end_phase(self, battle: Battle) -> None:
        """After repairs, before the dying die."""

    def on_arrival(self, battle: Battle, unit: Unit) -> None:
        """A new unit has come into the match."""

    def crawls_on(self, unit: Unit) -> bool:
        """Whether a unit with nobody fit to act is still not out."""
        return False

    def armed(self, state: State, unit: Unit) -> bool:
        """Whether a unit with no main gun still counts for its side."""
        return False

    def disarmed(self, state: State, unit: Unit) -> bool:
        """Whether a main gun that is undamaged can never fire again."""
        return False

    # What players are shown

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return None

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        return ()


class Hooks:
    """The modules of one match, the one that takes precedence first."""

    def __init__(self, modules: Iterable[Module]) -> None:
        chosen = list(modules)
        self.modules = tuple(dict.fromkeys(chosen + [part for module in chosen for part in module.brings]))
        self.phrases = tuple(dict.fromkeys(phrase for module in self.modules for phrase in module.phrases))

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return next(filter(None, (module.objection(state, unit, order) for module in self.modules)), None)

    def marks(self, state: State, unit: Unit) -> Marks:
        found = [marks for module in self.modules if (marks := module.marks(state, unit))]
        return Marks(
            heading=next((marks.heading for marks in found if marks.heading), None),
            turret=next((marks.turret for marks in found if marks.turret), None),
            badges=tuple(dict.fromkeys(badge for marks in found for badge in marks.badges)),
        )
