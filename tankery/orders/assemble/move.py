"""A move as it takes shape: whether each new step carries it on, sharpens it, retells it or replaces it."""

from tankery.orders.acts import TWO_GOALS, Doubt, Go, Hold, Leg, Step, Toward, Turn
from tankery.records import grid

_LONGEST_OPTION = 9


class Move:
    def __init__(self) -> None:
        self.steps: list[Step] = []  # none is hold
        self.retold: list[Step] = []  # the same move in other words, which must end on the same tile

    def steer(self, turn: Turn) -> None:
        """A turn that comes before a distance, as in "turn left and go forward 2"."""
        self._open.append(turn)

    @property
    def _open(self) -> list[Step]:
        return self.retold or self.steps

    def add(self, act: Go | Leg | Toward | Hold, links: frozenset[str], same_sentence: bool) -> Doubt | None:
        """`links` are the joints that lead up to the act, such as "then" or "or"."""
        together = same_sentence or bool(links & {"then", "arrow"})
        if isinstance(act, Hold):
            settled = not self.steps or ((together or act.there) and "or" not in links)
            return None if settled else self._either(act, "It says both to move and to stay.")
        if not self.steps or isinstance(self._open[-1], Turn):
            self._open.append(act)
            return None
        if "or" in links:
            return self._either(act, "It gives a choice of moves.")
        if (
            isinstance(act, Leg)
            and not together
            and "and" not in links
            and act.tiles
            and len(self.steps) == 1
            and _is_leg(self.steps[0], act.way)
        ):
            self.steps = [act]  # "Three south. That is too far, one south."
            return None
        if (
            _is_exact_tile(act)
            and _is_exact_tile(self._open[-1])
            and not _is_next_tile(self._open[-1], act, links, together)
        ):
            return self._either(act, TWO_GOALS)
        if (
            isinstance(act, Go)
            and act.place
            and "strangers" in links
            and not together
            and _is_exact_tile(self._open[-1])
        ):
            return self._either(act, TWO_GOALS)
        self._join(act, links, together)
        return None

    def _either(self, act: Step | Hold, why: str) -> Doubt:
        return Doubt("ambiguous", why, "move", (tuple(self.steps[-_LONGEST_OPTION:]), (act,)))

    def _join(self, act: Go | Leg | Toward, links: frozenset[str], together: bool) -> None:
        steps, before = self._open, self._open[-1]
        if _is_waypoint(act):
            steps.insert(len(steps) - (isinstance(before, Go) and not before.via), act)
        elif _is_waypoint(before) or (_in_sequence(links) and not _is_heading(before)):
            steps.append(act)
        elif _is_heading(act) and not _is_heading(before) and (together or not isinstance(act, Go)):
            return  # "to E5, toward the church", "to E5. Full speed ahead!"
        elif _retells(before, act, links, together):
            self.retold = [act]
        elif _is_heading(before) and together:
            steps[-1] = act  # "up the hill, to K9"
        elif _is_heading(before) or (isinstance(act, Go) and not together):
            self.steps, self.retold = [act], []
        else:
            steps.append(act)


def _in_sequence(links: frozenset[str]) -> bool:
    return bool(links & {"then", "arrow"}) or links >= {"and", "verb"}


def _is_leg(step: Step, way: str) -> bool:
    return isinstance(step, Leg) and step.way == way


def _is_waypoint(step: Step) -> bool:
    return isinstance(step, Go) and step.via


def _is_exact_tile(step: Step) -> bool:
    return isinstance(step, Go) and not step.place and not step.via


def _is_heading(step: Step) -> bool:
    """A general direction, which gives way to an exact tile or distance."""
    if isinstance(step, Leg):
        return step.tiles is None
    return isinstance(step, Toward) or (isinstance(step, Go) and bool(step.place))


def _is_next_tile(before: Step, act: Step, links: frozenset[str], together: bool) -> bool:
    """Whether a second tile follows the first, repeats it, or plainly replaces it."""
    if before == act:
        return True
    if "strangers" in links:
        return False
    both = [step.tiles[0] for step in (before, act) if isinstance(step, Go)]
    next_to = bool(links & {"within", "colon"}) and grid.distance(both[0], both[-1]) <= 1
    return (
        not together or _in_sequence(links) or next_to or ("pause" in links and not links & {"verb", "named"})
    )


def _retells(before: Step, act: Step, links: frozenset[str], together: bool) -> bool:
    """ "Forward 2, to E5", "to the mill (C6)", "two down (so 2 south)"."""
    if isinstance(before, Go) and isinstance(act, Go):
        return "(" in links and act.tiles[0] not in before.tiles
    if _is_heading(before) or (isinstance(act, Go) and not together):
        return False
    return bool(links & {"(", "so"}) or (isinstance(act, Go) != isinstance(before, Go) and "and" not in links)
