"""Where the soldier rules meet the core. With the terrain rules on too, these have the man himself."""

from tankery.records.house import Rules
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import AllHaveMoved, Happening, TurnEnds
from tankery.rules.hooks import Marks, Profile, Wounding
from tankery.rules.modules.infantry import wounds
from tankery.rules.modules.infantry.base import FootRules, Rode
from tankery.rules.modules.infantry.module import INFANTRY
from tankery.rules.modules.soldiers import body, medics, stances, toughness
from tankery.rules.modules.soldiers.records import BODY, NAME, SETTINGS, Body, Settings, Shrug
from tankery.rules.occasion import Occasion, RollName, Terms


class Soldiers(FootRules):
    name = NAME
    settings = Settings
    slot = Body
    deploy_fields = ("stance",)
    phrases = stances.PHRASES
    brings = (INFANTRY,)

    def on(self, battle: Battle, happening: Happening) -> None:
        match happening:
            case AllHaveMoved():
                for man in _men(battle):
                    body.change_stance(battle, man)
            case Rode(man):
                if man.carrier:
                    BODY.change(man, stance="standing")
            case TurnEnds():
                for man in _men(battle):
                    body.fall_prone(battle, man)
                medics.treat_all(battle)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        task = order.task("stance")
        if task and task.what != "standing" and unit.model.locomotion not in ("foot", "walker"):
            return f"{unit.name} is a vehicle. Only a man on foot can kneel or lie prone."
        return None

    def describe(self, state: State, unit: Unit, profile: Profile) -> None:
        if unit.on_foot:
            profile.gunnery, profile.crawls_on = body.gunnery(unit), bool(unit.aboard)

    def terms(self, state: State, roll: RollName, occasion: Occasion) -> Terms:
        unit, target = occasion.unit, occasion.target
        if roll == "move" and toughness.slowed(state.rules, unit):
            tiles = unit.model.rating(state.rules)
            return {"half speed": max(1, tiles // 2) - tiles}
        if roll != "difficulty" or not (target and target.on_foot):
            return {}
        settings, stance = SETTINGS.under(state.rules), body.stance_of(target)
        number = {"kneeling": settings.kneeling, "prone": settings.prone}.get(stance)
        return {stance: number} if number else {}

    def wounding(self, target: Unit) -> Wounding | None:
        return _HOLES if toughness.soft_vehicle(target) else None

    def coach(self, state: State, man: Unit, order: Order) -> Order:
        return stances.advise(state, man, order)

    def can_double(self, unit: Unit) -> bool:
        return body.stance_of(unit) == "standing"

    def hampered(self, rules: Rules, unit: Unit, tiles: int) -> int:
        return body.hampered(rules, unit, tiles)

    def handicaps(self, unit: Unit) -> list[str]:
        return body.badges(unit) + wounds.badges(unit) + ["a heavy load"] * bool(body.kit(unit).load)

    def can_shrug(self, unit: Unit) -> bool:
        return body.kit(unit).special_forces and not BODY.of(unit).grazed

    def shrug(self, battle: Battle, unit: Unit) -> None:
        BODY.change(unit, grazed=True)
        battle.log(Shrug(unit.name))

    def can_treat(self, state: State, medic: Unit, man: Unit) -> bool:
        return any(patient is man for patient in medics.patients(state, medic))

    def marks(self, state: State, unit: Unit) -> Marks | None:
        if unit.on_foot:
            return Marks(badges=(*body.badges(unit), *["grazed"] * BODY.of(unit).grazed))
        if not (damage := BODY.of(unit).damage):
            return None
        holes = f"damage {damage} of {toughness.toughness_of(state.rules, unit)}"
        return Marks(badges=(holes, *["half speed"] * toughness.slowed(state.rules, unit)))


def _men(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.fighting() if unit.on_foot]


_HOLES = Wounding(toughness.hit, toughness.odds)
MODULE = Soldiers()
