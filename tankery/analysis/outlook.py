"""What a bot expects to give and take on a tile over the next turns, and how an action would change that."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import Struct

from tankery.records.base import Memo
from tankery.records.conditions import ALWAYS
from tankery.records.effects import HERE, IT, SMOKE, Action
from tankery.records.state import State
from tankery.rules.house.actions import spent_on
from tankery.rules.survey import Figure, Shooter, Survey, Target

# What this turn and the next two weigh. With no modifiers, standing still gains nothing worth waiting for.
_HORIZON = (4 / 7, 2 / 7, 1 / 7)
_FOR_GOOD = len(_HORIZON)

# A bot's unit and whether it moves, and an enemy and whether that does.
Attack = tuple[Shooter, bool, Target, bool]
Defence = tuple[Target, bool, Shooter, bool]
Key = TypeVar("Key", Attack, Defence)
Turns = list[tuple[float, Memo[int, float], bool]]  # each with its weight and shots, and if in smoke


class Posture(Struct, frozen=True):
    """What an action does to the unit that takes it."""

    name: str = ""
    statuses: dict[str, int] = {}  # turns of each; 0 ends it
    smoke: int = 0  # turns
    halts: bool = False
    shoots: bool = True
    in_time: bool = True  # for this turn's fire

    @staticmethod
    def of(name: str, action: Action) -> "Posture":
        statuses, smoke = {}, 0
        for effect in action.do:
            turns = _FOR_GOOD if effect.turns is None else effect.turns
            if effect.status and effect.unit in ((), (IT,)) and effect.when == ALWAYS:
                statuses[effect.status] = turns
            if effect.ground == SMOKE and effect.at in ((), (HERE,), (IT,)):
                smoke = turns
        spent, in_time = spent_on(action.costs), action.moment in ("before moving", "after moving")
        return Posture(name, statuses, smoke, "move" in spent, "shot" not in spent, in_time)


class Outlook(Survey):
    """Each table is by the two units, and then by lie."""

    def __init__(self, state: State, earlier: Survey | None = None) -> None:
        super().__init__(state, earlier)
        self.horizon = _HORIZON if self.rules.by_roll else (1.0,)
        self.postures = [Posture(), *(Posture.of(*named) for named in self.rules.actions.items())]
        self.offence: Memo[Attack, Memo[int, float]] = Memo(lambda key: self._table(self._attack(key, 0)))
        self.threat: Memo[Defence, Memo[int, float]] = Memo(lambda key: self._table(self._defence(key, 0)))
        # The same for each posture in turn.
        self.offences = Memo(partial(self._tables, self._attack))
        self.threats = Memo(partial(self._tables, self._defence))
        self.pull = Memo(self._pull)
        self._figures_ahead = Memo(self._ahead)

    def _pull(self, urge: float) -> Memo[int, float]:
        """What it costs to end so many tiles from where a unit wants to be."""
        return Memo(lambda tiles: urge * tiles)

    def _ahead(self, key: tuple[Shooter | Target, bool, int]) -> list[tuple[float, Figure, bool]]:
        """In each turn: its weight, the unit as it will be, and whether it is in its own smoke."""
        unit, moves, posture, ahead = key[0].unit, key[1], self.postures[key[2]], []
        for turn, weight in enumerate(self.horizon):
            begun = posture.in_time or turn > 0
            changes = {name: bool(turns) for name, turns in posture.statuses.items() if not 0 < turns <= turn}
            ahead.append(
                (weight, self.changed(unit, moves, changes if begun else {}), begun and turn < posture.smoke)
            )
        return ahead

    def _attack(self, key: Attack, posture: int) -> Turns:
        own, moves, enemy, moving = key
        return [
            (weight, self.shot[figure.shooter, enemy, moves and not turn, moving and not turn, False], smoke)
            for turn, (weight, figure, smoke) in enumerate(self._figures_ahead[own, moves, posture])
            if turn or self.postures[posture].shoots
        ]

    def _defence(self, key: Defence, posture: int) -> Turns:
        own, moves, enemy, moving = key
        return [
            (weight, self.shot[enemy, figure.target, moving and not turn, moves and not turn, True], smoke)
            for turn, (weight, figure, smoke) in enumerate(self._figures_ahead[own, moves, posture])
        ]

    def _sum(self, turns: Turns, lie: int) -> float:
        total = 0.0
        for weight, shots, smoke in turns if lie else ():
            if not smoke or self.tiles_apart(lie) == 1:
                total += weight * shots[lie]
        return total

    def _table(self, turns: Turns) -> Memo[int, float]:
        return Memo(partial(self._sum, turns))

    def _tables(self, turns_of: Callable[[Key, int], Turns], key: Key) -> Memo[int, list[float]]:
        columns = [turns_of(key, posture) for posture in range(len(self.postures))]
        return Memo(lambda lie: [self._sum(turns, lie) for turns in columns])
