"""Who gets through when moves get in each other's way. Only tiles and ranks matter here."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from tankery.records.grid import Tile

Reason = Literal["race", "crash", "block"]


class Mover(Struct, eq=False):
    name: str
    tiles: list[Tile]  # where it starts, then each tile that it means to enter
    taken: int = 0
    blocker: str | None = None
    at: Tile = ""
    next: Tile = ""  # none once it has arrived

    def __post_init__(self) -> None:
        self.at, self.next = self.tiles[:2]

    def step(self) -> None:
        self.taken += 1
        self.at, self.next = self.next, self.tiles[self.taken + 1] if self.taken + 1 < len(self.tiles) else ""


class Traffic:
    """Moves the movers, who are given best-ranked first. `on_step` returns True to stop one where it is."""

    def __init__(
        self,
        movers: Sequence[Mover],
        parked: Mapping[Tile, str],
        on_step: Callable[[Mover], bool] = lambda mover: False,
    ) -> None:
        self._going = list(movers)
        self._stopped = dict(parked)
        self._on = {mover.at: mover for mover in movers}
        self._entered: dict[tuple[Tile, int], str] = {}
        self._on_step = on_step

    def run(self) -> None:
        while self._stop_the_blocked():
            if mover := self._next_to_step():
                self._step([mover])
                continue
            ring = self._ring()
            if len(ring) > 2:
                self._step(ring)
            else:
                self._stop(ring[0], ring[1].name)
                self._stop(ring[1], ring[0].name)

    def _stop(self, mover: Mover, blocker: str | None = None) -> None:
        mover.blocker = blocker
        self._stopped[mover.at] = mover.name
        self._going.remove(mover)

    def _stop_the_blocked(self) -> bool:
        """Returns whether anyone is still going."""
        while True:
            for mover in self._going:
                tile = mover.next
                if blocker := self._stopped.get(tile) or self._entered.get((tile, mover.taken + 1)):
                    self._stop(mover, blocker)
                    break
            else:
                return bool(self._going)

    def _next_to_step(self) -> Mover | None:
        needed: set[Tile] = set()
        fallback = None
        for mover in self._going:
            if mover.next not in self._on:
                if mover.next not in needed:
                    return mover
                fallback = fallback or mover
            needed.update(mover.tiles[mover.taken + 1 :])
        return fallback

    def _ring(self) -> list[Mover]:
        """Everyone waits for someone, so following the waits must come round."""
        chain = [self._going[0]]
        while (ahead := self._on[chain[-1].next]) not in chain:
            chain.append(ahead)
        return chain[chain.index(ahead) :]

    def _step(self, movers: list[Mover]) -> None:
        for mover in movers:
            del self._on[mover.at]
        for mover in movers:
            mover.step()
            self._on[mover.at] = mover
            self._entered[mover.at, mover.taken] = mover.name
        for mover in movers:
            if self._on_step(mover) or not mover.next:
                self._stop(mover)


def conflict(one: Mover, other: Mover) -> tuple[Reason, Tile] | None:
    """Why and where two movers were in each other's way, asked once both have stopped."""
    a, b = one.tiles, other.tiles
    if set(a).isdisjoint(b):
        return None
    if a[-1] == b[-1]:
        return "race", a[-1]
    for n in range(1, min(len(a), len(b))):
        if a[n] == b[n] or (a[n] == b[n - 1] and b[n] == a[n - 1]):
            return "crash", a[n]
    head_on = [tile for tile, onward in pairwise(a) if (onward, tile) in pairwise(b)]
    if head_on and _rank_matters(a, b):
        return "crash", head_on[0]
    if one.blocker == other.name and other.blocker == one.name:
        return "crash", one.at
    for stopper, stopped in ((one, other), (other, one)):
        if stopper.taken and stopped.blocker == stopper.name and stopped.next == stopper.at:
            return "block", stopper.at
    # As planned; then as it turned out, where something else stopped one of them on the other's way.
    for stops, passes in ((a, b), (b, a), (a[: one.taken + 1], b), (b[: other.taken + 1], a)):
        if len(stops) > 1 and stops[-1] in passes[1:] and _rank_matters(stops, passes):
            return "block", stops[-1]
    return None


def _rank_matters(a: list[Tile], b: list[Tile]) -> bool:
    """It does not when one merely follows the other."""

    def ends(first: list[Tile], second: list[Tile]) -> tuple[Tile, Tile]:
        movers = Mover("first", first), Mover("second", second)
        Traffic(movers, {}).run()
        return movers[0].at, movers[1].at

    return ends(a, b) != ends(b, a)[::-1]
