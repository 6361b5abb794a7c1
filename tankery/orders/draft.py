"""One unit's order as it takes shape. A later act replaces only the part that it speaks of."""

from tankery.orders.acts import (
    Circle,
    Doubt,
    Face,
    Fire,
    Go,
    Hold,
    Leg,
    Load,
    Plain,
    Said,
    Step,
    Toward,
    Turn,
    Work,
    part_of,
)
from tankery.records import grid
from tankery.records.orders import AT_WILL, Task

_IN_SEQUENCE = frozenset(["then", "arrow"])


class Draft:
    def __init__(self) -> None:
        self.route: list[Step] | None = None  # empty is hold, None is not said
        self.retold: list[Step] = []  # the same move in other words, which must end on the same tile
        self.circle: str | None = None
        self.facing: Turn | Face | None = None
        self.fire: Fire | None = None
        self.load: Load | None = None
        self.tasks: dict[str, Task] = {}
        self._last: dict[str, Said] = {}
        self._in_force: dict[str, list[Said]] = {}

    def acts(self) -> list[Plain]:
        acts: list[Plain] = [] if self.route is None else [*self.route] or [Hold()]
        acts += [Circle(self.circle)] if self.circle else []
        acts += [act for act in (self.facing, self.fire, self.load) if act]
        return acts + [Work(task, slot) for slot, task in self.tasks.items()]

    def add(self, said: Said) -> Doubt | None:
        """Returns a question if the act is at odds with one that it does not replace."""
        act, part = said.act, part_of(said.act)
        last = self._last.get(part)
        if last and (last.post, last.run) != (said.post, said.run):
            last = None
        doubt = None
        match act:
            case Go() | Leg() | Toward() | Hold():
                doubt = self._move(act, said, last)
            case Circle():
                self.circle, self.route = act.unit, self.route if last else None
            case Turn() | Face():
                doubt = self._face(act, said, last)
            case Fire() | Load():
                doubt = self._fire(act, said, last)
            case Work():
                self.tasks[act.slot] = act.task
        self._last[part] = said
        if doubt is None:
            slot = act.slot if isinstance(act, Work) else "load" if isinstance(act, Load) else part
            if last is None and "else" not in said.links:
                self._in_force[slot] = []
            self._in_force.setdefault(slot, []).append(said)
        return doubt

    def in_force(self) -> list[Said]:
        """What was said and has not been replaced, in order."""
        kept = (said for slot, run in self._in_force.items() if slot != "load" or self.load for said in run)
        return sorted(kept, key=lambda said: said.place)

    def _move(self, act: Go | Leg | Toward | Hold, said: Said, last: Said | None) -> Doubt | None:
        if "else" in said.links:
            return Doubt("invalid", "A move cannot have a second choice.", "move", ((), (act,)))
        if last is None or not self.route:
            self.circle = self.circle if last else None
            self.route, self.retold = [], []
            if not isinstance(act, Hold):
                self._step(act, said)
            return None
        together = last.sentence == said.sentence or bool(said.links & _IN_SEQUENCE)
        if "or" in said.links:
            return self._either(act, "It gives a choice of moves.")
        if "strangers" in said.links and isinstance(act, Go) and not act.place and _ends_on_tile(self.route):
            return self._either(act, "It names two places to go.")
        if isinstance(act, Hold):
            return None if together or act.there else self._either(act, "It says both to move and to stay.")
        return self._continue(act, said, together)

    def _either(self, act: Plain, why: str) -> Doubt:
        return Doubt("ambiguous", why, "move", (tuple((self.route or [])[-9:]), (act,)))

    def _continue(self, act: Go | Leg | Toward, said: Said, together: bool) -> Doubt | None:
        route = self.retold or self.route or []
        before = route[-1]
        in_sequence = bool(said.links & _IN_SEQUENCE) or said.links >= {"and", "verb"}
        if isinstance(act, Go) and act.via:
            route.insert(len(route) - (isinstance(before, Go) and not before.via), act)
        elif (in_sequence and not _is_heading(before)) or (isinstance(before, Go) and before.via):
            self._step(act, said)
        elif _is_heading(act) and (together or not isinstance(act, Go)) and not _is_heading(before):
            return None  # "to E5, toward the church", "to E5. Full speed ahead!"
        elif (
            "(" in said.links
            and isinstance(before, Go)
            and isinstance(act, Go)
            and act.tiles[0] not in before.tiles
        ):
            self.retold = [act]
        elif _is_heading(before) or (not together and isinstance(act, Go)):
            del route[-1 if together else 0 :]
            self._step(act, said) if self.retold or route is self.route else None
        elif isinstance(act, Go) and isinstance(before, Go):
            return self._second_tile(act, before, said)
        elif (isinstance(act, Go) != isinstance(before, Go) and "and" not in said.links) or said.links & {
            "(",
            "so",
        }:
            self.retold = [act]
        else:
            self._step(act, said)
        return None

    def _second_tile(self, act: Go, before: Go, said: Said) -> Doubt | None:
        listed = "pause" in said.links and "verb" not in said.links
        next_to = "within" in said.links and grid.distance(before.tiles[0], act.tiles[0]) <= 1
        if not (listed or next_to or act.tiles == before.tiles):
            return self._either(act, "It names two places to go.")
        self._step(act, said)
        return None

    def _step(self, act: Step, said: Said) -> None:
        route = self.retold or self.route
        assert route is not None
        turned = self._last.get("facing")
        if (
            isinstance(act, Leg)
            and self.facing
            and turned
            and (turned.post, turned.run) == (said.post, said.run)
        ):
            # "Turn left and go forward 2": the turn comes first and steers the move.
            if isinstance(self.facing, Turn):
                route.append(self.facing)
                self.facing = None
            elif self.facing.facing and act.way == "forward":
                act = Leg(self.facing.facing, act.tiles)
            elif self.facing.facing and act.way == "back":
                act = Leg(grid.turned(self.facing.facing, 4), act.tiles)
        route.append(act)

    def _face(self, act: Turn | Face, said: Said, last: Said | None) -> Doubt | None:
        before = self.facing
        if last and before and "or" in said.links:
            return Doubt("ambiguous", "It gives a choice of facings.", "facing", ((before,), (act,)))
        if last and isinstance(before, Turn) and isinstance(act, Turn) and said.links & {"then", "and"}:
            act = Turn(before.eighths + act.eighths)
        # In "face north, toward Misha" the compass point is the more exact.
        keeps = last and last.sentence == said.sentence and isinstance(before, Face) and before.facing
        if not (keeps and isinstance(act, Face) and act.facing is None):
            self.facing = act
        return None

    def _fire(self, act: Fire | Load, said: Said, last: Said | None) -> Doubt | None:
        earlier = self._last.get("fire")
        if isinstance(act, Load):
            if last and self.load not in (None, act) and last.sentence == said.sentence:
                options = ((self.load or act,), (act,))
                return Doubt("ambiguous", "A unit fires one kind of round a turn.", "fire", options)
            self.load = act
            return None
        if earlier and earlier.post != said.post:
            self.load = None
        before = (
            self.fire if last or (earlier and earlier.post == said.post and "else" in said.links) else None
        )
        if self.fire is None and "else" in said.links and "condition" not in said.links and act.targets:
            return Doubt("ambiguous", "It names a second choice of target but no first.", "fire", ((act,),))
        before = self.fire if "else" in said.links else before
        if before is None or before.targets is None:
            self.fire = Fire(act.targets, act.indirect or bool(before and before.indirect))
            return None
        return self._more_fire(before, act, said, bool(last and last.sentence == said.sentence))

    def _more_fire(self, before: Fire, act: Fire, said: Said, together: bool) -> Doubt | None:
        old, new = before.targets or (), act.targets
        indirect = before.indirect or act.indirect
        if new is None or new == old:
            self.fire = Fire(old, indirect)
        elif old == (AT_WILL,) and new and "else" not in said.links:
            self.fire = Fire((*new, AT_WILL) if together else new, indirect)
        elif old and _is_next_choice(act, said, together):
            self.fire = Fire(tuple(dict.fromkeys((*old, *new))), indirect)
        elif not new and "but" in said.links:
            self.fire = act  # "aim at Misha but don't fire"
        elif together or said.links & {"else", "strangers"}:
            options = ((before,), (act,), *([(Fire((*old, *new)),)] if old and new else []))
            return Doubt("ambiguous", "It gives two orders for the gun. Which comes first?", "fire", options)
        else:
            self.fire = act
        return None


def _is_next_choice(act: Fire, said: Said, together: bool) -> bool:
    if said.links & {"else", "then"} or act.targets == (AT_WILL,):
        return bool(act.targets) or "else" in said.links
    return act.listed and (together or not said.links) and not said.links & {"and", "or"}


def _ends_on_tile(route: list[Step]) -> bool:
    return isinstance(route[-1], Go) and not route[-1].place and not route[-1].via


def _is_heading(step: Step) -> bool:
    """A general direction, which gives way to an exact tile or distance."""
    return (
        isinstance(step, Toward)
        or (isinstance(step, Go) and bool(step.place))
        or (isinstance(step, Leg) and step.tiles is None)
    )
