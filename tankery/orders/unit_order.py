"""One unit's order for the turn, from all that was said to it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import structs

from tankery.orders.acts import Cancel, Doubt, Plain, Repeat, Said, Work, part_of
from tankery.orders.counting import said_in
from tankery.orders.draft import Draft
from tankery.orders.language.scene import Scene, Speaker
from tankery.orders.legality import order_from
from tankery.orders.questions import Question, doubt_about, shortened
from tankery.orders.write import write_acts, write_order
from tankery.records.orders import Order
from tankery.records.units import Unit

_NO_LAST_ORDER = Doubt("invalid", "The unit has no earlier order to repeat.")
# Bounds on the work of suggesting, so that a post full of faults is still read in linear time.
_MOST_SUGGESTED = 10
_LONGEST_SUGGESTION = 20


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
        self.order = self._finish()

    def _stored(self, text: str | None) -> list[Said]:
        """An order kept from an earlier turn, read against the match as it is now."""
        return said_in(text, Speaker(self._scene, None, [self._unit.name])) if text else []

    def _with_repeats(self, entries: Sequence[Said]) -> Iterator[Said]:
        repeats = any(isinstance(said.act, Repeat) for said in entries)
        last = self._stored(self._unit.last_order) if repeats else []
        for said in entries:
            if not isinstance(said.act, Repeat):
                yield said
            elif not last:
                yield structs.replace(said, act=_NO_LAST_ORDER)
            else:
                # A run of its own, so that "same as last turn, but shoot Fox" replaces the target.
                run = -1 - said.place
                yield from (structs.replace(said, act=old.act, links=old.links, run=run) for old in last)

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

    def _finish(self) -> Order:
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
        order, faults = order_from(self._draft, unit, self._scene)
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
        doubts = [doubt_about(said) or self._draft.add(said) for said in self._stored(text)]
        order, faults = order_from(self._draft, self._unit, self._scene)
        reasons = [doubt.why for doubt in (*doubts, *faults) if doubt]
        for why in reasons or ([] if self._draft.acts() else ["Its words are not understood."]):
            self.notes.append(f'The standing order "{text}" cannot be followed in full. {why}')
        return structs.replace(order, origin="standing", words=(text,), repeat=text)

    def questions(self) -> Iterator[Question]:
        unconfirmed: dict[tuple[str, int], list[Plain]] = {}  # by post and sentence
        for said, _ in self._doubts:
            if doubt_about(said) and not isinstance(said.act, Doubt | Cancel):
                unconfirmed.setdefault((said.post, said.sentence), []).append(said.act)
        latest = {part: said for said in self._in_force for part in (part_of(said.act), "any")}
        for count, (said, doubt) in enumerate(reversed(self._doubts)):
            settled_by = _settled_by(said, latest.get(part_of(said.act)), latest.get("any"))
            as_read = unconfirmed.get((said.post, said.sentence), [])
            options = [*doubt.options, as_read] if doubt is said.query or not doubt.options else doubt.options
            suggests = count < _MOST_SUGGESTED and settled_by is None
            candidates = list(self._candidates(options, as_read)) if suggests else []
            yield Question(said, doubt, self._unit.name, candidates, settled_by)

    def _candidates(self, options: Iterable[Sequence[Plain]], as_read: Sequence[Plain]) -> Iterator[str]:
        """The unit's whole order with each option in it, where that is legal."""
        for option in options:
            draft = Draft()
            beside = as_read if option and option is not as_read else ()
            for run, acts in enumerate((self._draft.acts(), beside, option)):
                for act in acts[-_LONGEST_SUGGESTION:]:
                    draft.add(Said(act, (), "", 0, run, frozenset(["then"])))
            order, faults = order_from(draft, self._unit, self._scene)
            if not any(fault.part in map(part_of, option) for fault in faults):
                yield write_order(self._scene.view, order)


def _settled_by(said: Said, same_part: Said | None, last: Said | None) -> str | None:
    """The GM's order for a unit answers all that was asked of it; a player's, only the part that it gives."""
    if last and last.ruling and not said.ruling:
        return "the GM's order"
    later = same_part and same_part.place > said.place
    return (
        "a later order"
        if same_part and later and (same_part.post != said.post or "correction" in same_part.links)
        else None
    )
