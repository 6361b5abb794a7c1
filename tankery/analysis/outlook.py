"""What a bot expects to give and take on a tile over the next turns, and how an action would change that."""

from functools import partial

from msgspec import Struct

from tankery.records.base import Memo
from tankery.records.conditions import ALWAYS
from tankery.records.effects import HERE, IT, SMOKE, Action
from tankery.records.state import State
from tankery.rules.house.actions import spent_on
from tankery.rules.survey import Figure, Survey

# What this turn and the next two weigh. With no modifiers, standing still gains nothing worth waiting for.
_HORIZON = (4 / 7, 2 / 7, 1 / 7)
_FOR_GOOD = len(_HORIZON)

# A bot's unit and whether it moves, an enemy and whether that does, and what the result is multiplied by.
Pairing = tuple[Figure, bool, Figure, bool, float]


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
    """Each table is by pairing, and then by lie."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._horizon = _HORIZON if self.rules.by_roll else (1.0,)
        self.postures = [Posture(), *(Posture.of(*named) for named in self.rules.actions.items())]
        self.offence = Memo(partial(self._table, incoming=False))
        self.threat = Memo(partial(self._table, incoming=True))
        # The same for each posture in turn.
        self.offences = Memo(partial(self._tables, incoming=False))
        self.threats = Memo(partial(self._tables, incoming=True))
        self.pull = Memo(self._pull)
        self._turns_of = Memo(self._turns_ahead)

    def _pull(self, urge: float) -> Memo[int, float]:
        """What it costs to end so many tiles from where a unit wants to be."""
        return Memo(lambda tiles: urge * tiles)

    def _table(self, pairing: Pairing, incoming: bool, posture: int = 0) -> Memo[int, float]:
        own, on_the_move, enemy, moving, scale = pairing
        terms = []
        for turn, (weight, figure) in enumerate(self._turns_of[own, on_the_move, posture]):
            ours, theirs = on_the_move and not turn, moving and not turn
            key = (enemy, figure, theirs, ours, True) if incoming else (figure, enemy, ours, theirs, False)
            if incoming or turn or self.postures[posture].shoots:
                screened = (turn or self.postures[posture].in_time) and turn < self.postures[posture].smoke
                terms.append((scale * weight, self.shot[key], screened))

        def worth(lie: int) -> float:
            alongside = lie and self.tiles_apart(lie) == 1
            return sum(
                [weight * shots[lie] for weight, shots, screened in terms if alongside or not screened]
            )

        return Memo(worth)

    def _tables(self, pairing: Pairing, incoming: bool) -> Memo[int, list[float]]:
        tables = [self._table(pairing, incoming, posture) for posture in range(len(self.postures))]
        return Memo(lambda lie: [table[lie] for table in tables])

    def _turns_ahead(self, key: tuple[Figure, bool, int]) -> list[tuple[float, Figure]]:
        own, on_the_move, number = key
        own, posture = self.having_moved(own) if on_the_move else own, self.postures[number]
        ahead = []
        for turn, weight in enumerate(self._horizon):
            changes = {
                name: turn < turns for name, turns in posture.statuses.items() if turn < turns or not turns
            }
            ahead.append(
                (weight, self.with_statuses(own, changes) if changes and (turn or posture.in_time) else own)
            )
        return ahead
