"""What an optional rule system can change. Provisional: these hooks are not a public interface."""

from collections.abc import Callable, Iterable, Set
from typing import Generic, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from tankery.records.base import Fixed, as_stored
from tankery.records.grid import Facing, Tile
from tankery.records.house import Effect, Rules
from tankery.records.models import Gun
from tankery.records.orders import Order, Phrase
from tankery.records.state import Result, State, Team
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import Happening
from tankery.rules.occasion import Occasion, RollName, Terms
from tankery.rules.plans import Drive, Plan
from tankery.rules.shots import Aim, Odds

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
    """A module's typed access to its state on a unit or on the match, or to its numbers in the rules."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self._name = name
        self._kind = kind
        self._default = kind()

    def _typed(self, plain: object) -> T:
        return msgspec.convert(plain, self._kind) if plain else self._default

    def of(self, holder: Unit | State) -> T:
        return self._typed(holder.modules.get(self._name))

    def under(self, rules: Rules) -> T:
        return self._typed(rules.options.get(self._name))

    def change(self, holder: Unit | State, **changes: object) -> None:
        changed = msgspec.structs.replace(self.of(holder), **changes)
        if changed == self._default:
            holder.modules.pop(self._name, None)
        else:
            holder.modules[self._name] = as_stored(changed)


class Profile(Struct):
    """What the core cannot tell from a unit's own fields. Each module fills in what it knows."""

    gunnery: int | None = None  # where wounds do not count as they do in a crew
    floor: int = 0  # levels above the ground of its tile
    crawls_on: bool = False  # it is not out, though nobody in it is fit to act
    disarmed: bool = False  # its main gun, though undamaged, can never fire again


class Gait(NamedTuple):
    """A way of moving that takes the place of the core's."""

    speed: Callable[[State, Unit, Order], int]  # tiles on open ground, at the order's pace
    plan: Callable[[State, Unit, Order, Set[Tile]], Plan]  # the tiles are of units known to stay put
    reach: Callable[[State, Unit], set[Tile]]  # where a plain order to move would bring it this turn


class Wounding(NamedTuple):
    """What a hit does, in place of the damage tables, and the odds of it."""

    hit: Callable[[Battle, Aim, Unit], None]
    odds: Callable[[State, Aim], Odds]


class Repair(NamedTuple):
    difficulty: int
    mend: Callable[[Unit], None]


class Module:
    """The base of a rule system. Where a hook returns None, the next module or the core answers."""

    name: str
    settings: type[Struct] | None = None  # of `rules.options[name]`
    slot: type[Struct] | None = None  # of `unit.modules[name]`
    match_slot: type[Struct] | None = None  # of `state.modules[name]`, which only the GM sees
    deploy_fields: tuple[str, ...] = ()  # of the slot, that a match's `deploy` may set; no other module's
    fields_on_foot = False  # whether it allows men on foot
    phrases: tuple[Phrase, ...] = ()
    brings: tuple["Module", ...] = ()  # parts shared with other modules; they come last

    def on(self, battle: Battle, happening: Happening) -> None:
        """Act at a moment of the turn. With `hazard` and `effect`, the only hook that changes anything."""

    # Orders

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        """Why an order is illegal, as a sentence for the GM."""
        return None

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        """A bot's order, made sensible under these rules."""
        return order

    # Any unit, and any roll

    def describe(self, state: State, unit: Unit, profile: Profile) -> None:
        pass

    def hindrance(self, state: State, unit: Unit, to: Literal["move", "fire"]) -> str | None:
        """Why the unit can neither move nor turn, or has no shot at anything."""
        return None

    def terms(self, state: State, roll: RollName, occasion: Occasion) -> Terms:
        """The named numbers that it adds to a roll."""
        return {}

    # Movement

    def gait(self, unit: Unit) -> Gait | None:
        return None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        return None

    def hazard(self, battle: Battle, drive: Drive, of: Literal["this tile", "next step"]) -> str | None:
        """What befalls a unit on its way. Returns why it stops where it is, if it does."""
        return None

    # Fire and damage

    def hidden(self, state: State, looker: Unit, target: Unit) -> bool:
        """Whether something other than the ground is in the way."""
        return False

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        """A weapon to use in place of the main gun, or why there is none for this target."""
        return None

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return None

    def wounding(self, target: Unit) -> Wounding | None:
        return None

    def effect(self, battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> str | None:
        """Apply a table's effect in the module's own way, and return what to call it."""
        return None

    def repairs(self, state: State, unit: Unit) -> dict[str, Repair]:
        """The broken parts that the core does not know."""
        return {}

    # Victory

    def armed(self, state: State, unit: Unit) -> bool:
        """Whether a unit with no main gun still counts for its side."""
        return False

    def result(self, state: State, playing: list[Team]) -> Result | None:
        """A way of its own to end the match, while two sides or more are left in it."""
        return None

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
