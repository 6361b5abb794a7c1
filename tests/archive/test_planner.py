from hypothesis import given
from hypothesis import strategies as st

from tankery.archive.horizon import in_sight
from tankery.archive.planner import plans_of
from tankery.orders.read import read_orders
from tankery.records.campaign import Settings
from tankery.records.grid import FACINGS, tile_at
from tankery.records.map import Map
from tankery.rules.dice import SeededDice
from tankery.rules.fog import whole
from tankery.rules.turn import resolve
from tests.builders import drawn_map, match, model, unit


def skirmish():
    board = drawn_map("....... ..#.... ....... ....... .......")
    hunter = unit("Jagd, the Bold", "Blue", "A1", "N", model(turret="none", speed_kmh=20))
    return match(hunter, unit("Misha", "Red", "E1", "W"), map=board)


def stop_at(plans, name):
    return next(stop for stop in plans["units"][0]["stops"] if stop["name"].split()[0] == name)


def test_the_odds_are_the_rulebooks():
    plans = plans_of(whole(skirmish()))
    row, facings = stop_at(plans, "A1")["shots"][0]
    # Gunnery 4 against medium 2 wins 26 throws in 36, and 15 if the target moves. Value 5 never glances.
    about, hit, pierce, _, moving = plans["odds"][row]
    assert (about, hit, pierce, moving) == ("range 4, front", "72%", "72%", "42%")
    assert [facing for n, facing in enumerate(FACINGS) if facings >> n & 1] == ["NE", "E", "SE"]
    assert stop_at(plans, "A3")["shots"][0] == "not in sight"


def test_every_order_that_it_can_write_is_read_and_played_as_shown():
    state = skirmish()
    plans = plans_of(whole(state))
    hunter = plans["units"][0]
    assert len(hunter["stops"]) == 8  # two tiles from a corner, less the house
    for stop in hunter["stops"]:
        for shot, found in zip(hunter["shots"], stop["shots"], strict=False):
            facing = 0 if isinstance(found, str) else found[1].bit_length() - 1
            clauses = stop["says"], hunter["turns"][facing], shot["says"]
            text = hunter["says"] + plans["joint"].join(clauses)
            reading = read_orders(state, [], Settings("Test"), typed=[text, "Misha: hold fire"], overdue=True)
            assert [problem for problem in reading.problems if problem.blocking] == [], text
            outcome = resolve(state, reading.orders, SeededDice(1))
            played = outcome.state.units[0]
            assert (played.at, played.facing) == (stop["name"].split()[0], FACINGS[facing])
            assert any(type(event).__name__ == "Shot" for event in outcome.events) != isinstance(found, str)


@st.composite
def hilly_maps(draw):
    columns, rows = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    terrain = draw(
        st.lists(st.text("...T#", min_size=columns, max_size=columns), min_size=rows, max_size=rows)
    )
    tiles = [tile_at(x, y) for x in range(columns) for y in range(rows)]
    return Map(tuple(terrain), heights=draw(st.dictionaries(st.sampled_from(tiles), st.integers(-1, 3))))


@given(hilly_maps())
def test_the_replay_shades_exactly_what_the_rules_hide(map):
    for start in map.ground:
        assert in_sight(map, start) == sum(map.sees(start, tile) << n for n, tile in enumerate(map.ground))
