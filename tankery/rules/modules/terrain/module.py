"""Where the terrain rules meet the core. Vehicles are no concern of them."""

from collections.abc import Iterable, Set

from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import AllHaveFired, AllHaveMoved, Happening, TurnBegins, TurnEnds
from tankery.rules.hooks import Decision, Marks, Profile
from tankery.rules.modules.infantry.base import FootRules, Rode
from tankery.rules.modules.infantry.module import INFANTRY
from tankery.rules.modules.infantry.squads import squad_of
from tankery.rules.modules.terrain import close_combat, coherency, footing
from tankery.rules.modules.terrain.country import Country, floor_of
from tankery.rules.modules.terrain.records import FOOTING, NAME, Footing, Settings
from tankery.rules.plans import Plan


class Terrain(FootRules):
    name = NAME
    settings = Settings
    slot = Footing
    deploy_fields = ("floor",)
    phrases = footing.PHRASES
    brings = (INFANTRY,)

    def on(self, battle: Battle, happening: Happening) -> None:
        match happening:
            case TurnBegins():
                coherency.recall_stragglers(battle)
            case AllHaveMoved():
                for drive in battle.drives.values():
                    if drive.unit.on_foot:
                        footing.settle(battle, drive)
                close_combat.engage(battle)
            case Rode(man):
                FOOTING.change(man, floor=0, engaged=False)
            case AllHaveFired():
                close_combat.fight_all(battle)
            case TurnEnds():
                close_combat.disengage(battle)

    def field(self, state: State, unit: Unit) -> Country:
        return Country(state, unit)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        if not order.task("floor"):
            return None
        reason = footing.missing_floor(state, unit, order) if unit.on_foot else "only men on foot use stairs"
        # Of a squad that is sent upstairs, those who can go do.
        return f"{unit.name} cannot change floors: {reason}." if reason and not unit.squad else None

    def rein_in(self, seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
        if seen.rules.corrected:
            coherency.tether(seen, plans, parked)

    def describe(self, state: State, unit: Unit, profile: Profile) -> None:
        profile.floor += floor_of(state.map, unit) if unit.on_foot else 0

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        return Country(state, unit).firm(tile) if unit.on_foot else None

    def marks(self, state: State, unit: Unit) -> Marks | None:
        if not unit.on_foot:
            return None
        floor, squad = floor_of(state.map, unit), squad_of(state, unit)
        shown = {
            "leader": len(squad) > 1 and squad[0].name == unit.name,
            f"on floor {floor}": floor,
            "in close combat": FOOTING.of(unit).engaged,
            "astray": coherency.leader_lost_by(state, unit),
        }
        return Marks(badges=tuple(word for word, holds in shown.items() if holds))

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        if unit.on_foot and (leader := coherency.leader_lost_by(state, unit)):
            yield Decision(unit.name, "astray", leader.name)


MODULE = Terrain()
