"""Everything that has been said to each unit this turn, in order, less what was cancelled."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence

from tankery.orders.acts import Cancel, Doubt, Part, Said, part_of

_HOW_MUCH = Doubt("ambiguous", "It is not clear whether this was taken back with the rest of its sentence.")


class Ledger:
    def __init__(self) -> None:
        self._by_unit: dict[str, list[Said]] = defaultdict(list)
        self._posts: dict[str | None, deque[list[Said]]] = defaultdict(deque)  # by author, those with orders
        self._struck: set[int] = set()  # places
        self._cleared: dict[tuple[str, str], int] = {}  # by unit and part: the place of the last "cancel"

    def for_unit(self, unit: str) -> list[Said]:
        def stands(said: Said) -> bool:
            cleared = max(self._cleared.get((unit, part), -1) for part in ("any", part_of(said.act)))
            return said.place > cleared and said.place not in self._struck

        return list(filter(stands, self._by_unit.get(unit, ())))

    def enter(self, author: str | None, post: Sequence[Said]) -> None:
        entered: list[Said] = []
        last_said = {(unit, part_of(said.act)): said.place for said in post for unit in said.units}
        for said in post:
            act = said.act
            if not isinstance(act, Cancel) or said.query or act.what == "standing order":
                entered.append(said)
                for unit in said.units:
                    self._by_unit[unit].append(said)
            elif act.what == "that" and entered:
                self._scratch(entered, said.place, last_said)
            elif act.what == "orders":
                self._cleared.update({(unit, act.part): said.place for unit in said.units})
            elif posts := self._posts[author]:
                self._strike(posts.popleft() if act.what == "first post" else posts.pop())
        if entered:
            self._posts[author].append(entered)

    def _scratch(self, entered: list[Said], place: int, last_said: dict[tuple[str, Part], int]) -> None:
        """ "Scratch that" takes back the sentence before, or only its last part if that is then put right."""
        sentence = [entered.pop()]
        while entered and entered[-1].sentence == sentence[0].sentence:
            sentence.append(entered.pop())
        replaced = [
            said
            for said in sentence
            if all(last_said[unit, part_of(said.act)] > place for unit in said.units)
        ]
        self._strike(replaced or sentence)
        if replaced and replaced[0] is not sentence[0]:
            for said in sentence:
                said.query = _HOW_MUCH

    def _strike(self, struck: Iterable[Said]) -> None:
        self._struck.update(said.place for said in struck)
