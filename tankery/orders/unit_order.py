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
from tankery.records.orders import Order, Origin
from tankery.records.units import Unit

RULING = "ruling"  # in place of a post's id
_NO_LAST_ORDER = Doubt("invalid", "The unit had no order last turn to repeat.")
_MOST_SUGGESTED = 10  # questions about one unit that get candidates


class UnitOrder:
    def __init__(
        self, unit: Unit, scene: Scene, entries: Sequence[Said], cancels_standing: Said | None
    ) -> None:
        self._unit, self._scene = unit, scene
        self._draft, self._standing = Draft(), Draft()
        self._used: list[Said] = []
        self._doubts: list[tuple[Said, Doubt]] = []
        self._cancels_standing = cancels_standing
        self.notes: list[str] = []
        for said in self._with_repeats(entries):
            self._take(said)
        self.order = self._finish()

    def _stored(self, text: str | None) -> list[Said]:
        """An order kept from an earlier turn, read against the match as it is now."""
        if not text:
            return []
        return said_in(text, Speaker(self._scene, None, [self._unit.name]))

    def _with_repeats(self, entries: Sequence[Said]) -> Iterator[Said]:
        for said in entries:
            if not isinstance(said.act, Repeat):
                yield said
            elif not (last := self._stored(self._unit.last_order)):
                yield structs.replace(said, act=_NO_LAST_ORDER)
            else:
                yield from (
                    structs.replace(said, act=old.act, links=old.links, run=-2 - said.sentence)
                    for old in last
                )

    def _take(self, said: Said) -> None:
        doubt = doubt_about(said)
        if doubt is None:
            if said.standing and self._used and self._used[-1].post != said.post:
                self._standing = Draft()
            doubt = (self._standing if said.standing else self._draft).add(said)
            self._used.append(said)
        if doubt:
            self._doubts.append((said, doubt))

    def _finish(self) -> Order:
        view, unit = self._scene.view, self._unit
        new_standing = write_acts(view, self._standing.acts()) or ("" if self._cancels_standing else None)
        if not self._draft.acts():
            self._draft = self._standing
        if not self._draft.acts():
            order = self._by_standing_order() if new_standing is None else Order(unit.name)
            return structs.replace(order, standing=new_standing)
        repeat = write_acts(view, self._draft.acts())
        if unit.damage.fire != "none" and "firefight" not in self._draft.tasks:
            # Who fights a fire is settled once, in the standing order.
            for said in self._stored(unit.standing_order):
                if isinstance(said.act, Work) and said.act.slot == "firefight":
                    self._draft.add(said)
        order, faults = order_from(self._draft, unit, self._scene)
        for fault in faults:
            blamed = (said for said in reversed(self._used) if fault.part in ("any", part_of(said.act)))
            self._doubts.append((next(blamed, self._used[-1]), fault))
        origin: Origin = "ruling" if self._used[-1].post.startswith(RULING) else "posted"
        return structs.replace(
            order,
            origin=origin,
            sources=tuple(
                dict.fromkeys(said.post for said in self._used if not said.post.startswith(RULING))
            ),
            words=tuple(dict.fromkeys(shortened(said.words) for said in self._used)),
            repeat=None if view.deploying else repeat,
            standing=new_standing,
        )

    def _by_standing_order(self) -> Order:
        text = self._unit.standing_order
        if not text or self._scene.view.deploying:
            return Order(self._unit.name)
        doubts = [doubt_about(said) or self._draft.add(said) for said in self._stored(text)]
        order, faults = order_from(self._draft, self._unit, self._scene)
        for doubt in filter(None, [*doubts, *faults]):
            self.notes.append(f'The standing order "{text}" cannot be followed in full. {doubt.why}')
        return structs.replace(order, origin="standing", words=(text,), repeat=text)

    def questions(self) -> Iterator[Question]:
        position = {id(said): at for at, said in enumerate(self._used)}
        last_post = {part_of(said.act): said for said in self._used} | {
            "any": said for said in self._used[-1:]
        }
        ruled = bool(self._used) and self._used[-1].post.startswith(RULING)
        pending: dict[tuple[str, int], list[Plain]] = {}
        for said, _ in self._doubts:
            if id(said) not in position and not isinstance(said.act, Doubt | Cancel | Repeat):
                pending.setdefault((said.post, said.sentence), []).append(said.act)
        for count, (said, doubt) in enumerate(reversed(self._doubts)):
            later = last_post.get(part_of(said.act))
            settled_by = None
            if ruled and not said.post.startswith(RULING) and (id(said) not in position or later is not said):
                settled_by = "the GM's order"
            elif (
                later
                and later.place > said.place
                and (later.post != said.post or "correction" in later.links)
            ):
                settled_by = "a later order"
            options = doubt.options or (tuple(pending.get((said.post, said.sentence), ())),)
            suggest = count < _MOST_SUGGESTED and settled_by is None
            yield Question(
                said, doubt, self._unit.name, list(self._candidates(options)) if suggest else [], settled_by
            )

    def _candidates(self, options: Iterable[Sequence[Plain]]) -> Iterator[str]:
        """The unit's whole order with each option in it, where that is legal."""
        for option in options:
            draft = Draft()
            for run, acts in enumerate((self._draft.acts()[-20:], option[-20:])):
                for act in acts:
                    draft.add(Said(act, (), "", 0, run, frozenset(["then"])))
            order, faults = order_from(draft, self._unit, self._scene)
            if not any(fault.part in map(part_of, option) for fault in faults):
                yield write_order(self._scene.view, order)
