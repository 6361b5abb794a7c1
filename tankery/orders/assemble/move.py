"""A move as it takes shape: whether each new step carries it on, sharpens it, retells it or replaces it."""

from msgspec import structs

from tankery.orders.acts import TWO_GOALS, Doubt, Go, Hold, Leg, Seek, Step, Toward, Travel, Turn, wheres_of
from tankery.orders.intent.wishes import Position

_LONGEST_OPTION = 9
_MOST_WHERES = 6


class Move:
    def __init__(self) -> None:
        self.steps: list[Step] = []  # none is hold
        self.retold: list[Step] = []  # the same move in other words, which must end on the same tile

    def steer(self, turn: Turn) -> None:
        """A turn that comes first, as in "turn left and go forward 2"."""
        self._open.append(turn)

    @property
    def _open(self) -> list[Step]:
        return self.retold or self.steps

    def add(self, act: Travel | Hold, links: frozenset[str], same_sentence: bool) -> Doubt | None:
        """`links` are the joints that lead up to the act, such as "then" or "or"."""
        together = same_sentence or "then" in links
        if isinstance(act, Hold):
            settled = not self.steps or ((together or act.there) and "or" not in links)
            return None if settled else self._either(act, "It says both to move and to stay.")
        before = self._open[-1] if self.steps else None
        if before is None or isinstance(before, Turn):
            self._open.append(act)
        elif "or" in links or ("slash" in links and _is_tile(act) and _is_tile(before)):
            return self._either(act, "It gives a choice of moves.")
        elif _is_tile(act) and _is_tile(before) and not _may_follow(before, act, links, together):
            doubt = self._either(act, TWO_GOALS)
            return structs.replace(doubt, options=doubt.options[::-1])  # it is most often a second thought
        elif not together and {_way(before), _way(act)} == {"forward", "back"}:
            return self._either(act, "It says to go both forward and back.")
        elif (
            not together and len(self.steps) > 1 and any(_is_same_way(one, act, links) for one in self.steps)
        ):
            return self._either(act, "It may add to the move or replace it.")
        else:
            self._join(before, act, links, together)
        return None

    def _either(self, act: Step | Hold, why: str) -> Doubt:
        return Doubt("ambiguous", why, "move", (tuple(self.steps[-_LONGEST_OPTION:]), (act,)))

    def _join(self, before: Travel, act: Travel, links: frozenset[str], together: bool) -> None:
        steps = self._open
        in_sequence = (
            "then" in links
            or links >= {"and", "verb"}
            or ("within" in links and _is_tile(before) and _is_tile(act))
        )
        is_afterthought = isinstance(act, Toward) and "then" not in links  # "to E5 and go after Misha"
        if act == before and (isinstance(act, Go) or not together):
            return
        if isinstance(act, Seek) and _is_tile(before):
            return  # "to E5, and there wait in the wood"
        if act == Leg("forward", None) and isinstance(before, Go) and "then" not in links:
            return  # "to the mill, best speed"
        if _is_waypoint(act):
            steps.insert(len(steps) - (isinstance(before, Go) and not before.via), act)
        elif (
            Seek in (type(act), type(before))
            and wheres_of(act)
            and wheres_of(before)
            and not (_is_tile(act) or _is_tile(before))
        ):
            words = ", ".join(step.position.words for step in (before, act) if isinstance(step, Seek))
            steps[-1] = Seek(Position((*wheres_of(before), *wheres_of(act))[:_MOST_WHERES], words[:300]))
        elif _is_waypoint(before) or (
            in_sequence
            and not _is_heading(before)
            and ("then" in links or (not isinstance(act, Seek) and not is_afterthought))
        ):
            steps.append(act)
        elif (
            _is_heading(act)
            and not _is_heading(before)
            and (together or not (isinstance(act, Go) and links & {"verb", "named", "correction"}))
        ):
            return  # "to E5, toward the church", "to E5. Full speed ahead!"
        elif _is_tile(act) and together and _way(before) in ("left", "right", "up") and len(steps) == 1:
            steps[-1] = act  # "one left, to E5" shows whose left
        elif _retells(before, act, links, together):
            self.retold = [act]
        elif _is_heading(before) and together:
            steps[-1] = act  # "up the hill, to K9"
        elif _is_heading(before) or (
            not together and (isinstance(act, Go) or _is_same_way(before, act, links))
        ):
            self.steps, self.retold = [act], []
        else:
            steps.append(act)


def _is_same_way(before: Step, act: Step, links: frozenset[str]) -> bool:
    """ "Three south. That is too far, one south." """
    return isinstance(before, Leg) and isinstance(act, Leg) and before.way == act.way and "and" not in links


def _way(step: Step) -> str | None:
    return step.way if isinstance(step, Leg) else None


def _is_waypoint(step: Step) -> bool:
    return isinstance(step, Go) and step.via


def _is_tile(step: Step) -> bool:
    return isinstance(step, Go) and not step.place and not step.via


def _is_heading(step: Step) -> bool:
    """A general direction, which gives way to an exact tile or distance."""
    if isinstance(step, Leg):
        return step.tiles is None
    return isinstance(step, Toward | Seek) or (isinstance(step, Go) and bool(step.place))


def _may_follow(before: Step, act: Step, links: frozenset[str], together: bool) -> bool:
    """Whether a second tile carries on from the first, repeats it, or replaces it with a verb of its own."""
    if before == act or links & {"then", "within"} or links >= {"and", "verb"}:
        return True
    return (
        "pause" in links and "verb" not in links and "named" not in links
        if together
        else bool(links & {"verb", "named"})
    )


def _retells(before: Step, act: Step, links: frozenset[str], together: bool) -> bool:
    """ "Forward 2, to E5", "to the mill (C6)", "two down (so 2 south)"."""
    if isinstance(before, Go) and isinstance(act, Go):
        return bool(links & {"aside", "within"} and before.place) and act.tiles[0] not in before.tiles
    if _is_heading(before) or (isinstance(act, Go) and not together):
        return False
    return "aside" in links or (isinstance(act, Go) != isinstance(before, Go) and "and" not in links)
