"""Everything that has been said to each unit this turn, in order, less what was cancelled."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import structs

from tankery.orders.acts import Cancel, Doubt, Said, part_of

_HOW_MUCH = Doubt("ambiguous", "It is not clear whether this was taken back with the rest of its sentence.")


class Ledger:
    def __init__(self) -> None:
        self._by_unit: dict[str, list[Said]] = defaultdict(list)
        self._posts: dict[str | None, list[list[Said]]] = defaultdict(list)  # by author, those with orders
        self._cancelled: set[int] = set()
        self._cleared: dict[tuple[str, str], int] = {}  # by unit and part: how many entries are cancelled
        self.standing_cancelled: dict[str, Said] = {}

    def for_unit(self, unit: str) -> list[Said]:
        def stands(at: int, said: Said) -> bool:
            cleared = max(self._cleared.get((unit, part), 0) for part in ("any", part_of(said.act)))
            return at >= cleared and id(said) not in self._cancelled

        return [said for at, said in enumerate(self._by_unit.get(unit, ())) if stands(at, said)]

    def enter(self, author: str | None, post: Sequence[Said]) -> None:
        entered: list[Said] = []
        last_said = {(unit, part_of(said.act)): at for at, said in enumerate(post) for unit in said.units}
        for at, said in enumerate(post):
            if not isinstance(said.act, Cancel) or said.query:
                entered.append(said)
                for unit in said.units:
                    self._by_unit[unit].append(said)
            elif said.act.what == "that" and entered:
                self._scratch(entered, at, last_said)
            else:
                self._cancel(said.act, said, self._posts[author])
        if entered:
            self._posts[author].append(entered)

    def _cancel(self, cancel: Cancel, said: Said, posts: list[list[Said]]) -> None:
        if cancel.what == "standing order":
            self.standing_cancelled.update(dict.fromkeys(said.units, said))
        elif cancel.what == "orders":
            self._cleared.update({(unit, cancel.part): len(self._by_unit[unit]) for unit in said.units})
        elif posts:
            self._strike(posts.pop(0 if cancel.what == "first post" else -1))

    def _scratch(self, entered: list[Said], at: int, last_said: dict[tuple[str, str], int]) -> None:
        """ "Scratch that" takes back the sentence before, or only its last part if that is then put right."""
        sentence = [entered.pop()]
        while entered and entered[-1].sentence == sentence[0].sentence:
            sentence.append(entered.pop())

        def replaced(said: Said) -> bool:
            return all(last_said[unit, part_of(said.act)] > at for unit in said.units)

        if replaced(sentence[0]):
            self._strike(filter(replaced, sentence))
        elif any(map(replaced, sentence)):
            self._strike(filter(replaced, sentence))
            for said in sentence:
                said.query = structs.replace(_HOW_MUCH, part=part_of(said.act))
        else:
            self._strike(sentence)

    def _strike(self, struck: Iterable[Said]) -> None:
        self._cancelled.update(map(id, struck))
