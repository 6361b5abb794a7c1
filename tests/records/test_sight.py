import random
from fractions import Fraction

import pytest

from tankery.records import grid
from tests.rules.skirmishes import random_map


def crossed(start, end):
    """By arithmetic alone: the tiles that the line passes through, and the corners that it touches."""
    (x0, y0), (x1, y1) = grid.xy(start), grid.xy(end)
    steps = 4 * max(1, abs(x1 - x0)) * max(1, abs(y1 - y0))
    for step in range(1, steps):
        x, y = (a + Fraction(step * (b - a), steps) + Fraction(1, 2) for a, b in ((x0, x1), (y0, y1)))
        if x.denominator == y.denominator == 1:
            rising = (x1 - x0) * (y1 - y0) < 0
            yield grid.tile_at(int(x) - 1, int(y) - rising), grid.tile_at(int(x), int(y) - 1 + rising)
        elif 1 not in (x.denominator, y.denominator) and grid.tile_at(int(x), int(y)) not in (start, end):
            yield (grid.tile_at(int(x), int(y)),)


@pytest.mark.parametrize("seed", range(3))
def test_sight_follows_the_line_from_centre_to_centre_both_ways(seed):
    chance = random.Random(seed)
    map = random_map(chance, 8, "....T")
    for _ in range(200):
        start, end = chance.sample(list(map.ground), 2)
        eye, lines = max(map.height(start), map.height(end)), set(crossed(start, end))
        blocked = any(all(map.ground[t].blocks_sight or map.height(t) > eye for t in line) for line in lines)
        assert map.sees(start, end) == map.sees(end, start) == (not blocked)
        assert set(unordered(grid.between(start, end))) == set(unordered(lines))


def unordered(lines):
    return (tuple(sorted(line)) for line in lines)
