"""One unit's order for the turn, from all that was said to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import structs

from tankery.orders.acts import Act, Cancel, Doubt, Fire, Load, Repeat, Said, Seek, Work, part_of
from tankery.orders.ask.questions import Question, doubt_about, shortened
from tankery.orders.ask.suggestions import Suggestions
from tankery.orders.assemble.draft import Draft
from tankery.orders.assemble.legality import order_from
from tankery.orders.discourse.post import hear
from tankery.orders.intent.wishes import Position
from tankery.orders.notation.read import read_acts
from tankery.orders.notation.write import write_acts
from tankery.orders.text.scene import Scene, Speaker
from tankery.records.orders import AT_WILL, Order
from tankery.records.units import Unit

_NO_LAST_ORDER = Doubt("invalid", "The unit has no earlier order to repeat.")
_NO_LAST_TARGET = Doubt("ambiguous", "No target was named before.", "fire", ((Fire((AT_WILL,)),),))


class UnitOrder:
    def __init__(self, unit: Unit, scene: Scene, entries: Sequence[Said]) -> None:
        self._unit, self._scene = unit, scene
        self._draft, self._standing = Draft(), Draft()
        self._last_standing: Said | None = None  # that gave or cancelled a standing order
        self._doubts: list[tuple[Said, Doubt]] = []
        self.notes: list[str] = []
        for said in self._with_repeats(entries):
            self._take(said)
        self._in_force = sorted(
            self._draft.in_force() + self._standing.in_force(), key=lambda said: said.place
        )
        self._friends: Mapping[str, Order] = {}
        self._follows_standing = not self._in_force and not self._last_standing and not scene.view.deploying
        self._standing_doubts = [
            doubt_about(said) or self._draft.add(said)
            for said in (self._stored(unit.standing_order) if self._follows_standing else ())
        ]

    @property
    def position(self) -> Position | None:
        """Where it is to go, if that is still to be worked out."""
        move = (self._draft if self._draft.acts() else self._standing).move
        return next((step.position for step in move.steps if isinstance(step, Seek)), None) if move else None

    def _stored(self, text: str | None) -> list[Said]:
        """An order kept from an earlier turn, read against the match as it is now."""
        if not text:
            return []
        acts = read_acts(text, self._scene)
        if acts is None:  # the GM has put prose in the state file
            return hear(text, Speaker(self._scene, None, [self._unit.name])).said
        return [Said(act, (self._unit.name,), text, 0, 0, frozenset(["then"])) for act in acts]

    def _with_repeats(self, entries: Sequence[Said]) -> Iterator[Said]:
        repeats = any(isinstance(said.act, Repeat) for said in entries)
        last = self._stored(self._unit.last_order) if repeats else []
        for said in entries:
            if not isinstance(said.act, Repeat):
                yield said
            elif again := [old for old in last if _is_repeated(old.act, said.act)]:
                # A run of its own, so that "same as last turn, but shoot Fox" replaces the target.
                run = -1 - said.place if said.act.what == "order" else said.run
                yield from (structs.replace(said, act=old.act, links=old.links, run=run) for old in again)
            elif said.act.what != "round":  # with none named, it was the usual one
                yield structs.replace(
                    said, act=_NO_LAST_ORDER if said.act.what == "order" else _NO_LAST_TARGET
                )

    def _take(self, said: Said) -> None:
        doubt = doubt_about(said)
        if doubt is None and (said.standing or isinstance(said.act, Cancel)):
            if isinstance(said.act, Cancel) or (
                self._last_standing and self._last_standing.post != said.post
            ):
                self._standing = Draft()
            self._last_standing = said
        if doubt is None and not isinstance(said.act, Cancel):
            doubt = (self._standing if said.standing else self._draft).add(said)
        if doubt:
            self._doubts.append((said, doubt))

    def finish(self, friends: Mapping[str, Order]) -> Order:
        self._friends = friends
        view, unit = self._scene.view, self._unit
        standing = write_acts(view, self._standing.acts()) if self._last_standing else None
        if not self._in_force:
            return self._by_standing_order() if standing is None else Order(unit.name, standing=standing)
        if not self._draft.acts():
            self._draft = self._standing
        elif standing:
            # Its move will start from wherever the unit is by then.
            self._blame(
                fault for fault in order_from(self._standing, unit, self._scene)[1] if fault.part != "move"
            )
        repeat = write_acts(view, self._draft.acts())
        self._keep_fireman()
        order, faults = order_from(self._draft, unit, self._scene, friends)
        self._blame(faults)
        return structs.replace(
            order,
            origin="ruling" if self._in_force[-1].ruling else "posted",
            sources=tuple(dict.fromkeys(said.post for said in self._in_force if not said.ruling)),
            words=tuple(dict.fromkeys(shortened(said.words) for said in self._in_force)),
            repeat=None if view.deploying else repeat,
            standing=standing,
        )

    def _keep_fireman(self) -> None:
        """Whoever a standing order names to fight fires does so, whatever else is ordered."""
        if self._unit.damage.fire != "none" and "firefight" not in self._draft.tasks:
            for said in self._stored(self._unit.standing_order):
                if isinstance(said.act, Work) and said.act.slot == "firefight":
                    self._draft.add(said)

    def _blame(self, faults: Iterable[Doubt]) -> None:
        for fault in faults:
            culprits = (said for said in reversed(self._in_force) if fault.part == part_of(said.act))
            self._doubts.append((next(culprits, self._in_force[-1]), fault))

    def _by_standing_order(self) -> Order:
        text = self._unit.standing_order
        if not text or self._scene.view.deploying:
            return Order(self._unit.name)
        order, faults = order_from(self._draft, self._unit, self._scene, self._friends)
        reasons = [doubt.why for doubt in (*self._standing_doubts, *faults) if doubt]
        for why in reasons or ([] if self._draft.acts() else ["Its words are not understood."]):
            self.notes.append(f'The standing order "{text}" cannot be followed in full. {why}')
        return structs.replace(order, origin="standing", words=(text,), repeat=text)

    def questions(self) -> Iterator[Question]:
        latest = {part: said for said in self._in_force for part in (part_of(said.act), "any")}
        settled = [
            _settled_by(said, latest.get(part_of(said.act)), latest.get("any")) for said, _ in self._doubts
        ]
        open_doubts = [pair for pair, by in zip(self._doubts, settled, strict=True) if by is None]
        suggest = Suggestions(
            self._unit, self._scene, self._draft, self._standing, open_doubts, self._friends
        )
        for (said, doubt), by in zip(reversed(self._doubts), reversed(settled), strict=True):
            yield Question(said, doubt, self._unit.name, [] if by else suggest.orders(said, doubt), by)


def _is_repeated(old: Act, repeat: Repeat) -> bool:
    if repeat.what == "target":
        return isinstance(old, Fire) and bool(old.targets) and old.targets != (AT_WILL,)
    return repeat.what == "order" or isinstance(old, Load)


def _settled_by(said: Said, same_part: Said | None, last: Said | None) -> str | None:
    """The GM's order for a unit answers all that was asked of it; a player's, only the part that it gives."""
    if last and last.ruling and not said.ruling:
        return "the GM's order"
    later = same_part and same_part.place > said.place
    if same_part and isinstance(same_part.act, Load) and same_part.post == said.post:
        later = later and isinstance(said.act, Load)  # a new round does not say what to shoot at
    return (
        "a later order"
        if same_part and later and (same_part.post != said.post or "correction" in same_part.links)
        else None
    )
