"""Which of the GM's actions a bot takes. It knows none by name, and goes by what each would do."""

from collections.abc import Sequence
from itertools import repeat
from operator import attrgetter, mul, sub

from msgspec import Struct, structs

from tankery.analysis.effects import Appraiser, quality_worth
from tankery.analysis.outlook import Outlook, Posture
from tankery.records import grid
from tankery.records.conditions import ALWAYS
from tankery.records.effects import IT, Action, Effect
from tankery.records.grid import Tile
from tankery.records.orders import Task
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules.contacts import Contact
from tankery.rules.house.actions import ACTION, uses_left
from tankery.rules.judging import holds
from tankery.rules.occasion import Occasion
from tankery.rules.survey import Figure

GOOD_SHOT = 0.02  # a unit that would lose this much gives no thought to statuses for others
_AT = attrgetter("at")
_ANYTHING = 100
WORTH_SAYING = 0.002  # a smaller gain is not worth an order
SAVING = 0.02  # what it costs to spend one of a few uses
READINESS = 0.1  # the share of a lasting status's worth that counts with no enemy in sight


class Deed(Struct):
    gain: float = 0
    task: Task | None = None
    shoots: bool = True


class Option(Struct):
    """An action, with what is left to weigh once its posture has been."""

    column: int  # of the outlook's tables
    posture: Posture
    action: Action
    errand: list[Effect]
    readiness: dict[str, float]
    close: bool  # it is done to an enemy alongside
    hope: float  # the most that those two are thought to add, which saves weighing a poor option


def options_of(outlook: Outlook) -> list[Option]:
    rules, options = outlook.rules, []
    for column, posture in enumerate(outlook.postures[1:], 1):
        action = rules.actions[posture.name]
        lasting = (name for name, turns in posture.statuses.items() if turns > 1 and name in rules.statuses)
        readiness = {name: READINESS * quality_worth(rules.statuses[name]) for name in lasting}
        errand = [effect for effect in action.do if not _in_posture(effect, posture)]
        hope = sum(map(abs, readiness.values())) + (GOOD_SHOT if _slight(errand) else _ANYTHING) * bool(
            errand
        )
        close = action.target == "enemy" and bool(action.when.range and action.when.range.max == 1)
        options.append(Option(column, posture, action, errand, readiness, close, hope))
    return options


def _slight(effects: Sequence[Effect]) -> bool:
    return all(one.status or one.say or (one.test and _slight(one.passed + one.failed)) for one in effects)


class Deeds:
    """For one side, as the match stands."""

    def __init__(self, outlook: Outlook, options: list[Option], view: View, appraiser: Appraiser) -> None:
        self._outlook = outlook
        self._options = options
        self._view = view
        self._appraiser = appraiser
        self._untargeted: dict[tuple[str, int], float] = {}
        self._on_the_move = [option for option in options if not option.posture.halts]
        self._errands_in_peace = any(
            one.hope > 1 and one.action.target != "enemy" for one in self._on_the_move
        )
        self.closes_in = any(option.close for option in options)

    def best(
        self, unit: Unit, figure: Figure, tile: Tile, enemies: list[Contact], caution: float, exposure: float
    ) -> Deed:
        """What an action would gain a unit that ends its move on this tile. Smoke costs it its `exposure`."""
        moves, most, best = tile != unit.at, WORTH_SAYING, Deed()
        if moves and not enemies and not self._errands_in_peace:
            return best
        worths = self._worths(figure, moves, tile, enemies, caution)
        plain = worths[0]
        for option in self._on_the_move if moves else self._options:
            gain = worths[option.column] - plain + option.hope
            if gain <= most or (option.close and not self._beside(tile, enemies)):
                continue
            gain, aimed_at = self._weigh(unit, tile, option, enemies, gain - option.hope, exposure)
            if gain > most and self._allowed(unit, tile, option, aimed_at):
                most, best = gain, Deed(gain, _task(option, aimed_at), option.posture.shoots)
        return best

    def _beside(self, tile: Tile, enemies: list[Contact]) -> bool:
        return not self._outlook.map.around[tile].isdisjoint(map(_AT, enemies))

    def _weigh(
        self, unit: Unit, tile: Tile, option: Option, enemies: list[Contact], gain: float, exposure: float
    ) -> tuple[float, Unit | None]:
        """With all that its posture does not show."""
        posture, action, now = option.posture, option.action, self._outlook.horizon[0]
        if action.uses:
            if not uses_left(unit, posture.name, action):
                return 0, None
            gain -= SAVING
        if posture.smoke > 1:
            gain -= exposure
        for name, worth in option.readiness.items():
            gain += 0 if name in unit.statuses else worth
        if action.target:
            extra, aimed_at = self._best_target(unit, tile, option, enemies)
            return gain + now * extra if aimed_at else 0, aimed_at
        return gain + now * self._errand(unit, option) if option.errand else gain, None

    def _worths(
        self, figure: Figure, moves: bool, tile: Tile, enemies: list[Contact], caution: float
    ) -> list[float]:
        """Of each posture: the best shot, less every threat."""
        outlook = self._outlook
        nothing = [0.0] * len(outlook.postures)
        shots, threats = [nothing], [nothing]
        for enemy in enemies:
            if lie := outlook.lies_from[enemy.expected][tile]:
                worths = outlook.offences[figure.shooter, moves, enemy.figure.target, enemy.moving][lie]
                shots.append(worths if enemy.weight == 1 else [enemy.weight * worth for worth in worths])
                threats.append(outlook.threats[figure.target, moves, enemy.figure.shooter, enemy.moving][lie])
        if len(shots) == 1:
            return nothing
        danger = map(mul, map(sum, zip(*threats, strict=True)), repeat(caution))
        return list(map(sub, map(max, *shots), danger))

    def _errand(self, unit: Unit, option: Option) -> float:
        key = unit.name, option.column
        if key not in self._untargeted:
            self._untargeted[key] = self._appraiser.worth(option.errand, unit)
        return self._untargeted[key]

    def _best_target(
        self, unit: Unit, tile: Tile, option: Option, enemies: list[Contact]
    ) -> tuple[float, Unit | None]:
        """Where range or a tile matters, an enemy that is moving will not be there."""
        view, action, span = self._view, option.action, option.action.when.range
        others: list[Unit | None] = []
        if action.target == "friend":
            others += [one for one in view.units if one.team == unit.team and one is not unit and not one.out]
        for enemy in enemies if action.target != "friend" else ():
            if not (enemy.moving and (span or action.target == "tile")) and (
                not span or grid.distance(tile, enemy.at) in span
            ):
                others.append(view.unit(enemy.name))
        best: tuple[float, Unit | None] = 0, None
        for other in others:
            if other and self._allowed(unit, tile, option, other):
                worth = self._appraiser.worth(option.errand, unit, other)
                best = (worth, other) if worth > best[0] else best
        return best

    def _allowed(self, unit: Unit, tile: Tile, option: Option, target: Unit | None) -> bool:
        when, moves = option.action.when, tile != unit.at
        if when is ALWAYS:
            return True
        there = structs.replace(unit, at=tile) if moves and option.action.moment != "before moving" else unit
        return holds(when, self._view, Occasion(there, target, on_the_move=moves))


def _in_posture(effect: Effect, posture: Posture) -> bool:
    own_status = effect.status in posture.statuses and not effect.radius and effect.unit in ((), (IT,))
    return bool(effect.say or effect.ground or effect.weather or own_status)


def _task(option: Option, target: Unit | None) -> Task:
    kind = ACTION + option.posture.name
    if target is None:
        return Task(kind)
    return Task(kind, what=target.at) if option.action.target == "tile" else Task(kind, unit=target.name)
