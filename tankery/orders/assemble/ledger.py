"""Everything that has been said to each unit this turn, in order, less what was cancelled."""

from collections import defaultdict, deque
from collections.abc import Sequence

from tankery.orders.acts import Cancel, Said, part_of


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

    def has_orders(self, author: str | None) -> bool:
        return bool(self._posts[author])

    def enter(self, author: str | None, post: Sequence[Said]) -> None:
        """What a post takes back of its own words is gone already. This takes back those of earlier posts."""
        entered: list[Said] = []
        for said in post:
            act = said.act
            if not isinstance(act, Cancel) or said.query or act.what == "standing order":
                entered.append(said)
                for unit in said.units:
                    self._by_unit[unit].append(said)
            elif act.what == "orders":
                self._cleared.update({(unit, act.part): said.place for unit in said.units})
            elif posts := self._posts[author]:
                struck = posts.popleft() if act.what == "first post" else posts.pop()
                self._struck.update(said.place for said in struck)
        if entered:
            self._posts[author].append(entered)
