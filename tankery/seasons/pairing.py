"""The best way to pair a field without rematches.

A draw is worked out again at every command, for as long as the season lasts. So exactly one pairing is the
best, and no release of the matching library can pick another.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

Pairs = list[tuple[int, int]]

_SCARCE = 4  # with more opponents left than this, a field does not pair itself into a corner
_STEPS = 2000  # of a search for the later rounds


def pair_off(points: Mapping[str, int], met: Collection[frozenset[str]]) -> list[tuple[str, str]]:
    """The least sum of squared gaps in points, then each team's first choice, from the top down.

    `points` lists the teams by seed. The answer is empty if someone would be left over.
    """
    teams = sorted(points, key=lambda team: -points[team])
    scores = [points[team] for team in teams]
    choices = [
        [low for low in _by_preference(high, scores) if frozenset((team, teams[low])) not in met]
        for high, team in enumerate(teams)
    ]
    pairs = _first_choices(choices)
    neighbours = [(high, high + 1) for high in range(0, len(teams), 2)]
    if len(pairs) < len(neighbours) or _gaps(pairs, scores) > _gaps(neighbours, scores):
        pairs = _best_matching(tuple(map(tuple, choices)), tuple(scores))
    return [(teams[high], teams[low]) for high, low in pairs] if len(pairs) == len(neighbours) else []


def can_last(teams: Sequence[str], met: Collection[frozenset[str]], rounds: int) -> bool:
    """Whether so many more rounds need no rematch. A team alone in `met` has had its bye."""
    seats = [frozenset([team]) for team in teams] + [frozenset[str]()] * (len(teams) % 2)
    unmet = [
        {number for number, other in enumerate(seats) if other != seat and seat | other not in met}
        for seat in seats
    ]
    fewest = min(map(len, unmet))
    if not rounds or fewest > _SCARCE:
        return True
    everyone, steps = frozenset(range(len(seats))), iter(range(_STEPS))

    def fill(free: frozenset[int], rounds: int) -> bool:
        if not free:
            return rounds == 1 or fill(everyone, rounds - 1)
        one = min(free, key=lambda seat: (len(unmet[seat] & free), seat))
        for other, _ in zip(sorted(unmet[one] & free), steps, strict=False):
            unmet[one].remove(other)
            unmet[other].remove(one)
            if fill(free - {one, other}, rounds):
                return True
            unmet[one].add(other)
            unmet[other].add(one)
        return False

    return fewest >= rounds and fill(everyone, rounds)


def _by_preference(high: int, scores: Sequence[int]) -> list[int]:
    """Within a score, the top half meets the bottom half."""
    opposite = high + scores.count(scores[high]) // 2
    return sorted(
        range(high + 1, len(scores)),
        key=lambda low: (-scores[low], abs(low - opposite) if scores[low] == scores[high] else 0, low),
    )


def _gaps(pairs: Pairs, scores: Sequence[int]) -> int:
    return sum((scores[high] - scores[low]) ** 2 for high, low in pairs)


def _first_choices(choices: Sequence[Sequence[int]]) -> Pairs:
    pairs: Pairs = []
    taken: set[int] = set()
    for high, wanted in enumerate(choices):
        low = next((low for low in wanted if low not in taken), None)
        if high not in taken and low is not None:
            pairs.append((high, low))
            taken.add(low)
    return pairs


@lru_cache(maxsize=64)  # a command that changes a season draws it before and after
def _best_matching(choices: tuple[tuple[int, ...], ...], scores: tuple[int, ...]) -> Pairs:
    import networkx

    # Each team's choice is one digit of a number in this base, and the gap in points outweighs them all.
    base = len(scores) + 1
    widest = (scores[0] - scores[-1]) ** 2
    graph: networkx.Graph[int] = networkx.Graph()
    for high, wanted in enumerate(choices):
        for rank, low in enumerate(wanted):
            closeness = widest - _gaps([(high, low)], scores)
            weight = closeness * base**base + (base - 1 - rank) * base ** (len(scores) - high)
            graph.add_edge(high, low, weight=weight)
    return sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph, maxcardinality=True))
