"""Whole orders that a doubt may have meant, the likeliest first. A GM will often paste that one unread."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from tankery.orders.acts import Cancel, Doubt, Fire, Plain, Said, part_of
from tankery.orders.assemble.draft import Draft
from tankery.orders.assemble.legality import order_from
from tankery.orders.notation.write import write_acts, write_order
from tankery.orders.text.scene import Scene
from tankery.records.orders import Order
from tankery.records.units import Unit
from tankery.rules.movement import plan_move

# Bounds on the work, so that a post full of faults is still read in linear time.
_MOST_SUGGESTED = 10
_LONGEST_SUGGESTION = 20


class Suggestions:
    """A pasted order settles every question about its unit, so each holds the best guess at the others."""

    def __init__(
        self,
        unit: Unit,
        scene: Scene,
        draft: Draft,
        standing: Draft,
        doubts: Sequence[tuple[Said, Doubt]],
        friends: Mapping[str, Order],
    ) -> None:
        self._unit, self._scene, self._friends = unit, scene, friends
        self._drafts = {False: draft, True: standing}
        self._doubts = doubts[-_MOST_SUGGESTED:]

    def orders(self, said: Said, doubt: Doubt) -> list[str]:
        if not any(said is other for other, _ in self._doubts):
            return []
        guesses = [
            act
            for other, its_doubt in self._doubts
            if other.standing == said.standing and (other.certain or other.sentence == said.sentence)
            for act in self._options(other, its_doubt)[0]
        ]
        return list(self._legal(said, guesses, self._options(said, doubt)))

    def _options(self, said: Said, doubt: Doubt) -> list[Sequence[Plain]]:
        act = said.act
        if isinstance(act, Doubt | Cancel) or (doubt.options and doubt is not said.query):
            return [*doubt.options] or [()]
        given = self._drafts[said.standing].fire
        if isinstance(act, Fire) and act.targets and given and given.targets and said.query:
            act = Fire(tuple(dict.fromkeys((*act.targets, *given.targets))), act.indirect)
        return [*doubt.options, (act,)]

    def _legal(self, said: Said, guesses: list[Plain], options: list[Sequence[Plain]]) -> Iterator[str]:
        view = self._scene.view
        for option in options:
            # An option that the post itself gave stands in its place among the post's other words.
            as_read = bool(option) and option[0] is said.act and option[0] in guesses
            others = [act for act in guesses if as_read or not _competes(act, said, option)]
            draft = _joined(self._drafts[said.standing].acts(), others, () if as_read else option)
            this_turn = self._drafts[False]
            apart = said.standing and this_turn.acts() and this_turn is not self._drafts[True]
            now = this_turn if apart else draft
            order, faults = order_from(now, self._unit, self._scene, self._friends)
            if (
                order.to and not view.deploying and not plan_move(view, self._unit, order).steps
            ):  # it has no tracks to move on
                order = structs.replace(order, to=None, via=(), reverse=False)
            if not any(fault.part in map(part_of, option) for fault in faults):
                standing = write_acts(view, draft.acts()) if said.standing else None
                yield write_order(view, structs.replace(order, standing=standing))


def _competes(guess: Plain, said: Said, option: Sequence[Plain]) -> bool:
    if isinstance(said.act, Doubt) and any(guess in other for other in said.act.options):
        return True
    return guess is said.act or any(type(guess) is type(act) for act in option)


def _joined(*runs: Sequence[Plain]) -> Draft:
    """Each run replaces the parts of those before it that it speaks of."""
    draft = Draft()
    for run, acts in enumerate(runs):
        for act in acts[-_LONGEST_SUGGESTION:]:
            draft.add(Said(act, (), "", 0, run, frozenset(["then"])))
    return draft
