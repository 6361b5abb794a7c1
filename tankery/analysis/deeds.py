"""Which of the GM's actions a bot takes. It knows none by name, and goes by what each would do."""

from operator import sub

from msgspec import Struct, structs

from tankery.analysis.effects import quality_worth, worth_of
from tankery.analysis.outlook import Outlook, Posture
from tankery.records import grid
from tankery.records.effects import Action, Effect
from tankery.records.grid import Tile
from tankery.records.orders import Task
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules.contacts import Contact
from tankery.rules.house.actions import ACTION, can_take, uses_left
from tankery.rules.occasion import Occasion
from tankery.rules.survey import Figure

WORTH_SAYING = 0.001  # a smaller gain is not worth an order
SAVING = 0.02  # what it costs to spend one of a few uses
READINESS = 0.1  # the share of a lasting status's worth that counts with no enemy in sight
THIS_TURN = 4 / 7  # of the outlook, which is what an errand is weighed against


class Deed(Struct):
    gain: float = 0
    task: Task | None = None
    shoots: bool = True


class Deeds:
    """The actions of one match, sorted by how they are weighed."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._actions = list(outlook.rules.actions.values())
        # What is left of each once its posture has been weighed.
        self._errands = [
            [effect for effect in action.do if not _in_posture(effect, posture)]
            for action, posture in zip(self._actions, outlook.postures[1:], strict=True)
        ]
        statuses = outlook.rules.statuses
        self._readiness = [
            {
                name: READINESS * quality_worth(statuses[name])
                for name, turns in posture.statuses.items()
                if turns > 1 and name in statuses
            }
            for posture in outlook.postures[1:]
        ]
        ranges = (action.when.range for action in self._actions if action.target == "enemy")
        self.closes_in = any(span and span.max == 1 for span in ranges)

    def best(
        self, view: View, unit: Unit, figure: Figure, tile: Tile, enemies: list[Contact], caution: float
    ) -> Deed:
        """What an action would gain a unit that ends its move on this tile."""
        outlook, moves, best = self._outlook, tile != unit.at, Deed(WORTH_SAYING)
        plain, *worths = self._worths(figure, moves, tile, enemies, caution)
        for number, worth in enumerate(worths):
            posture, action, errand = (
                outlook.postures[number + 1],
                self._actions[number],
                self._errands[number],
            )
            gain, aimed_at = worth - plain - (SAVING if action.uses else 0), None
            if moves and posture.halts:
                continue
            for status, readiness in self._readiness[number].items():
                gain += 0 if status in unit.statuses else readiness
            if errand:
                extra, aimed_at = self._errand(view, unit, tile, number, enemies)
                gain += THIS_TURN * extra
            if gain > best.gain and _allowed(view, unit, tile, posture.name, action, aimed_at):
                task = Task(ACTION + posture.name)
                if aimed_at:
                    named = {"what": aimed_at.at} if action.target == "tile" else {"unit": aimed_at.name}
                    task = structs.replace(task, **named)
                best = Deed(gain, task, posture.shoots)
        return best if best.task else Deed()

    def _worths(
        self, figure: Figure, moves: bool, tile: Tile, enemies: list[Contact], caution: float
    ) -> list[float]:
        """Of each posture: the best shot, less every threat."""
        outlook = self._outlook
        nothing = [0.0] * len(outlook.postures)
        shots, threats = [nothing], [nothing]
        for enemy in enemies:
            if lie := outlook.lies_from[enemy.expected][tile]:
                shots.append(outlook.offences[figure, moves, enemy.figure, enemy.moving, enemy.weight][lie])
                threats.append(outlook.threats[figure, moves, enemy.figure, enemy.moving, caution][lie])
        if len(shots) == 1:
            return nothing
        return list(map(sub, map(max, *shots), map(sum, zip(*threats, strict=True))))

    def _errand(
        self, view: View, unit: Unit, tile: Tile, number: int, enemies: list[Contact]
    ) -> tuple[float, Unit | None]:
        """What the rest of an action's effects are worth, at the target that suits them best."""
        action, effects, name = (
            self._actions[number],
            self._errands[number],
            self._outlook.postures[number + 1].name,
        )
        if uses_left(unit, name, action) == 0:
            return 0, None
        if action.target is None:
            return worth_of(effects, view, unit), None
        if action.target == "friend":
            others = [one for one in view.units if one.team == unit.team and one is not unit and not one.out]
        else:
            span = action.when.range
            near = (one for one in enemies if not span or grid.distance(tile, one.expected[0]) in span)
            still = (one for one in near if not (one.moving and (span or action.target == "tile")))
            others = [other for one in still if (other := view.unit(one.name))]
        best: tuple[float, Unit | None] = 0, None
        for other in others:
            if _allowed(view, unit, tile, name, action, other):
                worth = worth_of(effects, view, unit, other)
                best = (worth, other) if worth > best[0] else best
        return best


def _in_posture(effect: Effect, posture: Posture) -> bool:
    own_status = effect.status in posture.statuses and not effect.radius and effect.unit in ((), ("it",))
    return bool(effect.say or effect.ground or effect.weather or own_status)


def _allowed(view: View, unit: Unit, tile: Tile, name: str, action: Action, target: Unit | None) -> bool:
    if action.target and target is None:
        return False
    moves = tile != unit.at
    there = structs.replace(unit, at=tile) if moves and action.moment != "before moving" else unit
    return can_take(view, name, Occasion(there, target, on_the_move=moves))
