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
    OnlyIf,
    Plain,
    Said,
    Seek,
    Toward,
    Travel,
    Turn,
    Work,
    part_of,
)
from tankery.orders.assemble.move import Move
from tankery.records import grid
from tankery.records.conditions import round_kept
from tankery.records.orders import AT_WILL, Task

_MOST_CONDITIONS = 8


class Draft:
    def __init__(self) -> None:
        self.move: Move | None = None
        self.circle: str | None = None
        self.facing: Turn | Face | None = None
        self.fire: Fire | None = None
        self.conditions: list[OnlyIf] = []
        self.load: Load | None = None
        self.tasks: dict[str, Task] = {}
        self._last: dict[str, Said] = {}
        self._in_force: dict[str, list[Said]] = {}

    def acts(self) -> list[Plain]:
        acts: list[Plain] = [] if self.move is None else [*self.move.steps] or [Hold()]
        acts += [Circle(self.circle)] if self.circle else []
        acts += [act for act in (self.facing, self.fire, self.load) if act]
        acts += self.conditions
        return acts + [Work(task, slot) for slot, task in self.tasks.items()]

    def add(self, said: Said) -> Doubt | None:
        """Returns a question if the act is at odds with one that it does not replace."""
        act, part = said.act, part_of(said.act)
        last = self._earlier(part, said)
        doubt = self._overruled(said)
        if doubt:
            return doubt
        match act:
            case Go() | Leg() | Toward() | Seek() | Hold():
                doubt = self._move(act, said, last)
            case Circle():
                self.circle, self.move = act.unit, self.move if last else None
            case Turn() | Face():
                doubt = self._face(act, said, last)
            case Fire() | Load():
                doubt = self._fire(act, said, last)
            case OnlyIf():
                self._only_if(act)
            case Work():
                self.tasks[act.slot] = act.task
        self._last[part] = said
        if doubt is None:
            slot = act.slot if isinstance(act, Work) else "load" if isinstance(act, Load) else part
            if last is None and "else" not in said.links:
                self._in_force[slot] = []
            self._in_force.setdefault(slot, []).append(said)
        return doubt

    def _only_if(self, act: OnlyIf) -> None:
        """ "Hold fire, and shoot only if fired upon" is one order."""
        self.conditions = [*self.conditions[-_MOST_CONDITIONS:], act]
        if self.fire and self.fire.targets == () and not round_kept(act.condition):
            self.fire = Fire((AT_WILL,))

    def in_force(self) -> list[Said]:
        """What was said and has not been replaced, in order."""
        kept = (said for slot, run in self._in_force.items() if slot != "load" or self.load for said in run)
        return sorted(kept, key=lambda said: said.place)

    def _overruled(self, said: Said) -> Doubt | None:
        """ "Abel to E5. Everyone holds." """
        before = self._last.get(part_of(said.act))
        if before is None or before.post != said.post or len(before.units) >= len(said.units):
            return None
        if isinstance(said.act, Leg) and "then" in said.links:
            return None
        if "correction" in said.links or before.act == said.act or not isinstance(said.act, Hold | Leg):
            return None
        return Doubt("ambiguous", "One of them has an order of its own.", "move", ((), (said.act,)))

    def _move(self, act: Travel | Hold, said: Said, last: Said | None) -> Doubt | None:
        if "else" in said.links and not (isinstance(act, Hold) and "and" in said.links):
            return Doubt("invalid", "A move cannot have a second choice.", "move", ((), (act,)))
        if last is None:
            self.circle = None
        if last is None or self.move is None:
            self.move = Move()
        turned = self._last.get("facing")
        if (
            isinstance(act, Leg | Go)
            and turned
            and turned.post == said.post
            and (last is None or turned.run == said.run)
            and "correction" not in said.links
        ):
            act = self._steered(act, self.move)
        return self.move.add(act, said.links, last is not None and last.sentence == said.sentence)

    def _earlier(self, part: str, said: Said) -> Said | None:
        """The last act for a part, if this one is of the same run or carries its move on."""
        last = self._last.get(part)
        goes_on = isinstance(said.act, Leg) and "then" in said.links and "correction" not in said.links
        goes_on |= bool(
            last
            and last.sentence == said.sentence
            and part == "move"
            and "named" in said.links
            and "correction" not in said.links
            and last.units == said.units
        )
        return last if last and last.post == said.post and (last.run == said.run or goes_on) else None

    def _steered(self, leg: Leg | Go, move: Move) -> Leg | Go:
        """A turn or a facing that comes before a distance says which way is forward."""
        if isinstance(self.facing, Turn):
            move.steer(self.facing)
            self.facing = None
        elif self.facing and self.facing.facing and isinstance(leg, Leg) and leg.way in ("forward", "back"):
            return Leg(grid.turned(self.facing.facing, 4 * (leg.way == "back")), leg.tiles)
        return leg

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
        if earlier and (earlier.post != said.post or self._is_called_off(act, said)):
            self.load = None
        before = (
            self.fire if last or (earlier and earlier.post == said.post and "else" in said.links) else None
        )
        if self.fire is None and "else" in said.links and "condition" not in said.links and act.targets:
            return Doubt("ambiguous", "It names a second choice of target but no first.", "fire", ((act,),))
        bare = act.targets is None and earlier is not None and earlier.post == said.post
        before = self.fire if "else" in said.links or (bare and self.fire and self.fire.targets) else before
        if before is None or (before.targets is None and (act.targets != () or "else" not in said.links)):
            self.conditions = self.conditions if last else []
            self.fire = Fire(act.targets, act.indirect or bool(before and before.indirect), only=act.only)
            return None
        return self._more_fire(before, act, said, bool(last and last.sentence == said.sentence))

    def _is_called_off(self, act: Fire, said: Said) -> bool:
        return act.targets == () and "else" not in said.links and bool(self.fire and self.fire.targets)

    def _more_fire(self, before: Fire, act: Fire, said: Said, together: bool) -> Doubt | None:
        old, new = before.targets or (), act.targets
        indirect = before.indirect or act.indirect
        if new is None or new == before.targets:
            self.fire = Fire(old, indirect, only=before.only or act.only)
        elif old == (AT_WILL,) and new and "else" not in said.links:
            self.fire = Fire((*new, AT_WILL) if together else new, indirect)
        elif (
            old and _is_next_choice(act, said, together) and not (len(old) > 1 and "correction" in said.links)
        ):
            self.fire = Fire(tuple(dict.fromkeys((*old, *new))), indirect, only=act.only)
        elif not new and "but" in said.links:
            self.fire = act  # "aim at Misha but don't fire"
        elif together or "else" in said.links or act.listed:
            options = ((before,), (act,), *([(Fire((*old, *new)),)] if old and new else []))
            return Doubt("ambiguous", "It gives two orders for the gun. Which comes first?", "fire", options)
        else:
            self.fire, self.conditions = act, []
        return None


def _is_next_choice(act: Fire, said: Said, together: bool) -> bool:
    if said.links & {"else", "then"} or act.targets == (AT_WILL,):
        return bool(act.targets) or "else" in said.links
    return act.listed and (together or "list" in said.links) and not said.links & {"and", "or"}
