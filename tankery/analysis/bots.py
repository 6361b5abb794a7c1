"""Bots. They see one side's view, give ordinary orders, and always give the same ones for the same view."""

from collections.abc import Collection, Hashable

from msgspec.structs import replace

from tankery.analysis.deeds import Deeds, Option, options_of
from tankery.analysis.effects import Appraiser
from tankery.analysis.outlook import Outlook
from tankery.analysis.tactics import NEAREST, Temper, choose
from tankery.records import grid
from tankery.records.conditions import about_a_pair, about_a_unit
from tankery.records.effects import Trigger
from tankery.records.grid import Tile
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.state import State, View
from tankery.records.units import Damage, Unit
from tankery.rules.aim import main_gun
from tankery.rules.contacts import FLAG_WEIGHT, Contact, contacts
from tankery.rules.crew import understudy
from tankery.rules.judging import holds
from tankery.rules.modules import modules_of
from tankery.rules.occasion import Occasion
from tankery.rules.repairs import mendable
from tankery.rules.survey import Survey, Weapon, best_round
from tankery.rules.victory import armed

CAUTION = 1.2  # shared among the side's units, since each enemy has one shot
FLAG_CAUTION = 4.0
URGE, IMPATIENCE = 0.005, 0.003  # the urge to close grows every turn, so that matches end
OBJECTIVE_URGE = 0.12
MENDING = 0.15
FAIR_SHOT = 0.07  # a rare round is kept from a shot that is worth less
# Bounds on the memory of a long simulation.
_REMEMBERED, _MOST_PAIRINGS = 12, 25_000
_UNHURT = Damage()


class Experience:
    """What bots have worked out in one match, for each way that its ground and weather have been."""

    def __init__(self, state: State) -> None:
        self._first = Survey(state)
        self._known: dict[Hashable, tuple[Outlook, list[Option]]] = {}

    def of(self, state: State) -> tuple[Outlook, list[Option]]:
        key = self._first.depends_on(state)
        known = self._known.get(key)
        if known is None or len(known[0].shot) > _MOST_PAIRINGS:
            if known is None and len(self._known) >= _REMEMBERED:
                self._known.popitem()
            known = self._known[key] = self._with_options(Outlook(state, self._first))
        return known

    @staticmethod
    def _with_options(outlook: Outlook) -> tuple[Outlook, list[Option]]:
        return outlook, options_of(outlook)


def bot_orders(
    view: View,
    team: str,
    names: Collection[str],
    experience: Experience | None = None,
    caution: float = CAUTION,
) -> list[Order]:
    """Orders for the named units of a team. `experience` of the same match only saves work."""
    commander = _Commander(experience or Experience(view), view, team, caution)
    return [commander.order(unit) for unit in commander.friends if unit.name in names]


class _Commander:
    def __init__(self, experience: Experience, view: View, team: str, caution: float) -> None:
        self._survey, options = experience.of(view)
        self._appraiser = Appraiser(view, team)
        self._deeds = Deeds(self._survey, options, view, self._appraiser) if options else None
        self._view = view
        self._team = team
        self._caution = caution
        self.friends = sorted((u for u in view.units if u.team == team and not u.out), key=lambda u: u.id)
        self._enemies = contacts(self._survey, view, team, self.friends)
        self._taken = {unit.at for unit in view.units} | {enemy.expected[0] for enemy in self._enemies}
        burning = (unit for unit in view.units if unit.out and unit.damage.fire != "none")
        self._stricken = [unit for unit in burning if unit.team == team and unit.aboard]
        self._perils: list[tuple[Trigger, View]] = []
        for event in (*view.rules.events, *view.events) if self.friends else ():
            self._note(event)

    def _note(self, event: Trigger) -> None:
        """An event at the start of a turn finds each unit where this turn's order leaves it."""
        view, when, later = self._view, event.when, int(event.phase == "start")
        if (event.name in view.fired and not event.repeat) or (
            when.turn and view.now + later not in when.turn
        ):
            return
        if when.enters and self._appraiser.worth(event.do, self.friends[0]) < 0:
            self._taken.update(when.enters)
        elif about_a_unit(when) and not about_a_pair(when):
            self._perils.append((event, replace(view, units=self.friends, turn=view.turn + later)))

    def order(self, unit: Unit) -> Order:
        if self._view.deploying:
            return Order(unit.name, by_bot=True)
        hurt = unit.damage != _UNHURT
        if hurt and self._is_hopeless(unit):
            return Order(unit.name, targets=(), tasks=(Task("bail out"),), by_bot=True)
        order = (self._rescue(unit) if self._stricken else None) or self._fight(unit, hurt)
        for module in modules_of(self._view.rules):
            order = module.advise(self._view, unit, order)
        return order

    def _fight(self, unit: Unit, hurt: bool) -> Order:
        figure, enemies = self._survey.figure(unit), self._enemies
        distances = self._survey.distances_from[unit.at]
        enemies = sorted(enemies, key=lambda enemy: distances[enemy.at] / enemy.weight)[:NEAREST]
        broken = list(mendable(self._view.rules, unit)) if hurt else []
        temper = self._temper(unit, figure.shooter.weapon, enemies, broken)
        if self._perils:
            self._mind_the_events(unit, temper, enemies)
        choice = choose(self._survey, self._deeds, self._view, unit, figure, enemies, temper, self._taken)
        tile, target, threat = choice.tile, choice.target, choice.threat
        self._taken.add(tile)

        fixed_gun = unit.model.turret == "none" or unit.damage.turret != "ok"
        faced = (target or threat) if fixed_gun else (threat or target)
        tasks = _seat_changes(unit)
        if broken and tile == unit.at:
            tasks += (Task("repair", what=broken[0]),)
        # Of an enemy that stands still it knows the worth better than its gunner, who sees only knock-outs.
        sure = target and (target.weight == FLAG_WEIGHT or (self._view.rules.results and not target.moving))
        targets = (target.name, AT_WILL) if target and sure else (AT_WILL,)
        if choice.deed and choice.deed.task:
            tasks += (choice.deed.task,)
        armoured = target and target.figure.target.armour
        shoots = not choice.deed or choice.deed.shoots
        return Order(
            unit.name,
            to=tile if tile != unit.at else None,
            face_unit=faced.name if faced else None,
            targets=targets if shoots else (),
            ammo=_special_round(unit) if shoots and armoured and choice.worth > FAIR_SHOT else None,
            indirect=shoots and not target and _can_lob(unit, enemies),
            tasks=tasks,
            by_bot=True,
        )

    def _if_unseen(self, unit: Unit, moving: bool) -> float:
        """What the events that it knows of would do to it, were it out of the enemy's sight."""
        occasion = Occasion(unit, on_the_move=moving)
        due = (event for event, alone in self._perils if holds(event.when, alone, occasion))
        return sum([self._appraiser.worth(event.do, unit) for event in due])

    def _mind_the_events(self, unit: Unit, temper: Temper, enemies: list[Contact]) -> None:
        halted, moving = self._if_unseen(unit, False), self._if_unseen(unit, True)
        if not (halted or moving):
            return
        if not any(self._view.clear(unit.at, enemy.at) for enemy in enemies):
            temper.halt += halted - moving
        if moving < 0:
            temper.exposure = -moving
            temper.caution = min(temper.caution, self._caution / 2)
            temper.urge = max(temper.urge, URGE)
            temper.goal = temper.goal or (enemies[0].at if enemies else self._to_scout(unit))

    def _temper(self, unit: Unit, weapon: Weapon | None, enemies: list[Contact], broken: list[str]) -> Temper:
        view, victory = self._view, self._view.victory
        caution, halt = self._caution / len(self.friends), MENDING if broken else 0
        if victory.tiles and (victory.mode in ("hold", "points") or unit.name == victory.unit):
            goal = min(victory.tiles, key=self._survey.distances_from[unit.at].__getitem__)
            if unit.name == victory.unit:
                return Temper(self._caution, goal, 2 * URGE + IMPATIENCE * view.fought * 2, halt)
            if unit.at in victory.tiles or any(tile not in self._taken for tile in victory.tiles):
                return Temper(caution, goal, OBJECTIVE_URGE, halt)
        if weapon is None and unit.model.gun:
            return Temper(1, None, 0, halt)
        if unit.flag and victory.mode == "flag":
            guarded = any(friend is not unit and main_gun(friend) for friend in self.friends)
            if guarded:
                return Temper(FLAG_CAUTION, None, 0, halt)
        goal = enemies[0].at if enemies else self._to_scout(unit)
        return Temper(caution, goal, URGE + IMPATIENCE * view.fought, halt)

    def _to_scout(self, unit: Unit) -> Tile:
        """With no enemy known: the middle, then each quarter of the map in turn."""
        map = self._view.map
        spell = self._view.fought // 3
        quarters = ((2, 2), (1, 1), (3, 1), (3, 3), (1, 3))
        x, y = quarters[spell and (spell + self.friends.index(unit)) % len(quarters)]
        return grid.tile_at(map.columns * x // 4, map.rows * y // 4)

    def _is_hopeless(self, unit: Unit) -> bool:
        """A crew stays with the flag, and with its side's last tank."""
        if unit.on_foot or unit.flag or unit.name == self._view.victory.unit or len(self.friends) == 1:
            return False
        if unit.damage.fire == "catastrophic":
            engineering = max(person.skill("engineering") for person in unit.hands)
            return engineering < self._view.rules.difficulty.difficult + unit.damage.heat - 1
        stuck = unit.damage.tracks in ("destroyed", "wrecked")
        return stuck and not armed(self._view, unit) and unit.at not in self._view.victory.tiles

    def _rescue(self, unit: Unit) -> Order | None:
        """Only a crew that has nothing to shoot at, or with, can spare the turn."""
        view = self._view
        for other in self._stricken:
            if grid.distance(unit.at, other.at) == 1 and unit.damage.fire == "none":
                idle = not main_gun(unit) or not any(view.clear(unit.at, e.at) for e in self._enemies)
                if idle:
                    return Order(unit.name, tasks=(Task("rescue", unit=other.name),), by_bot=True)
        return None


def _seat_changes(unit: Unit) -> tuple[Task, ...]:
    """The gun comes first, even if that takes the driver."""
    if not unit.manning("gunner") and main_gun(unit):
        taker = understudy(unit, "gunner") or unit.manning("driver")
        return (Task("take post", taker.name, "gunner"),) if taker else ()
    if not unit.manning("driver") and (taker := understudy(unit, "driver")):
        return (Task("take post", taker.name, "driver"),)
    return ()


def _special_round(unit: Unit) -> str | None:
    gun = unit.model.gun
    kind = best_round(unit, gun) if gun and unit.rounds else None
    return kind if gun and kind != gun.default_round else None


def _can_lob(unit: Unit, enemies: list[Contact]) -> bool:
    return bool(enemies and unit.model.gun and unit.model.gun.indirect and not unit.on_foot)
