from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tankery.archive.horizon import in_sight
from tankery.archive.planner import plans_of
from tankery.orders.read import read_orders
from tankery.records.campaign import Settings
from tankery.records.events import Shot
from tankery.records.grid import FACINGS, tile_at
from tankery.records.map import Map
from tankery.rules.dice import SeededDice
from tankery.rules.fog import whole
from tankery.rules.turn import resolve
from tankery.text.english import percent
from tests.builders import drawn_map, match, model, unit


def skirmish(*modules, **vehicle):
    board = drawn_map("....... ..#.... ....... ....... .......")
    hunter = unit("Jagd, the Bold", "Blue", "A1", "N", model(turret="none", speed_kmh=20, **vehicle))
    return match(hunter, unit("Misha", "Red", "E1", "W"), map=board, modules=modules)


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


def test_it_offers_the_tiles_in_reach():
    stops = plans_of(whole(skirmish()))["units"][0]["stops"]
    assert {stop["name"] for stop in stops} == {"A1 (stay)", "A2", "A3", "B1", "B2", "B3", "C1", "C3"}


@pytest.mark.parametrize(
    "state",
    [skirmish(), skirmish("momentum"), skirmish("walkers", locomotion="walker", walker={"legs": 2})],
    ids=["core", "momentum", "walkers"],
)
def test_the_orders_that_it_writes_are_read_and_played_as_shown(state):
    plans = plans_of(whole(state))
    hunter = plans["units"][0]
    choices = product(hunter["stops"], range(len(FACINGS)))
    choices = [(stop, facing) for stop, facing in choices if stop["facings"] >> facing & 1]
    assert len(choices) > 1
    for number, (stop, facing) in enumerate(choices):
        shot, found = hunter["shots"][number % 2], stop["shots"][number % 2]  # each round in turn
        clauses = stop["says"], facing != stop["facing"] and hunter["turns"][facing], shot["says"]
        text = hunter["says"] + plans["joint"].join(filter(None, clauses))
        reading = read_orders(state, [], Settings("Test"), typed=[text, "Misha: hold fire"], overdue=True)
        assert [problem for problem in reading.problems if problem.blocking] == [], text
        outcome = resolve(state, reading.orders, SeededDice(1))
        played = outcome.state.units[0]
        assert (played.at, played.facing) == (stop["name"].split()[0], FACINGS[facing]), text
        promised = (
            [plans["odds"][found[0]][1]] if not isinstance(found, str) and found[1] >> facing & 1 else []
        )
        assert [percent(event.chance) for event in outcome.events if isinstance(event, Shot)] == promised, (
            text
        )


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


def test_every_condition_that_it_offers_is_read_as_one():
    state = skirmish()
    state.map = Map(state.map.terrain, places={"the ford": ("D4", "E4")})
    plans = plans_of(whole(state))
    hunter, read = plans["units"][0], set()
    for words in plans["conditions"]:
        text = hunter["says"] + plans["joint"].join([hunter["shots"][0]["says"], words])
        reading = read_orders(state, [], Settings(""), typed=[text], overdue=False)
        assert not [problem for problem in reading.problems if problem.blocking and problem.kind != "missing"]
        read.add(reading.orders[0].only_if)
    assert len(read - {()}) == len(plans["conditions"]) == 10
