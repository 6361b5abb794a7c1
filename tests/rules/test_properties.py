import hashlib
import hmac
from itertools import pairwise

import msgspec
import pytest

from tankery.records import grid
from tankery.records.events import Move
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.rules.dice import KeyedDice
from tankery.rules.movement import reach
from tankery.rules.turn import resolve
from tests import builders
from tests.rules.skirmishes import random_orders, skirmish

SEEDS = range(25)


def dice(turn):
    return KeyedDice(b"secret", str(turn))


def turns(seed, **rules):
    """Each turn of a random match: the state before, the orders and the outcome."""
    state, chance = skirmish(seed, fog=seed % 2 == 1, **rules)
    while state.result is None and state.turn < 6:
        orders = random_orders(state, chance)
        outcome = resolve(state, orders, dice(state.turn))
        yield state, orders, outcome
        state = outcome.state


@pytest.mark.parametrize("seed", SEEDS)
def test_moves_are_legal_and_no_tile_is_shared(seed):
    for before, _, outcome in turns(seed):
        tiles = [unit.at for unit in outcome.state.units]
        assert len(set(tiles)) == len(tiles)
        for move in (event for event in outcome.events if isinstance(event, Move)):
            unit = before.unit(move.unit)
            assert len(move.path) <= unit.model.speed_kmh / 10
            assert all(grid.distance(a, b) == 1 for a, b in pairwise([unit.at, *move.path]))
            assert not any(before.map.ground[tile].bars_vehicles for tile in move.path)


@pytest.mark.parametrize("seed", SEEDS)
def test_dice_that_decide_a_move_are_reported_as_a_contest(seed):
    state, chance = skirmish(seed, units=4, size=5)
    orders = random_orders(state, chance)
    outcomes = [resolve(state, orders, dice(salt)) for salt in range(6)]
    if len({tuple(unit.at for unit in outcome.state.units) for outcome in outcomes}) > 1:
        assert all(any(roll.key.endswith("/driving") for roll in outcome.rolls) for outcome in outcomes)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_listing_does_not_matter(seed):
    for before, orders, outcome in turns(seed):
        backwards = before.copy()
        backwards.units.reverse()
        backwards.teams.reverse()
        twin = resolve(backwards, orders[::-1], dice(before.turn))
        assert twin.events == outcome.events
        assert twin.state.units[::-1] == outcome.state.units


@pytest.mark.parametrize("seed", SEEDS)
def test_a_saved_and_reloaded_match_plays_the_same_and_the_old_state_is_untouched(seed):
    for before, orders, outcome in turns(seed):
        saved = msgspec.json.encode(before)
        assert resolve(msgspec.json.decode(saved, type=State), orders, dice(before.turn)) == outcome
        resolve(before, orders, dice(99))
        assert msgspec.json.encode(before) == saved


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_every_roll_has_its_own_key_and_names_an_event(seed):
    for before, _, outcome in turns(seed):
        assert len({roll.key for roll in outcome.rolls}) == len(outcome.rolls)
        for roll in outcome.rolls:
            digest = hmac.new(b"secret", f"{before.turn}:{roll.key}".encode(), hashlib.sha256).hexdigest()
            assert roll.value == 1 + int(digest, 16) % roll.sides
            assert outcome.events[roll.event - 1].id == roll.event


@pytest.mark.parametrize("diagonals", ["one", "alternating"])
@pytest.mark.parametrize("seed", SEEDS[:8])
def test_a_lone_tank_arrives_exactly_where_it_can_reach(seed, diagonals):
    state, _ = skirmish(seed, units=1, ground="...#", diagonals=diagonals)
    unit = state.units[0]
    ends = {
        tile: resolve(state, [Order(unit.name, to=tile)], dice(0)).state.units[0].at
        for tile in state.map.ground
    }
    assert {tile for tile, end in ends.items() if tile == end} == reach(state, unit)


def test_a_corrected_order_moves_nobody_elses_dice():
    state = builders.match(
        builders.unit("Abel", "Red", "A1"),
        builders.unit("Baker", "Red", "L12"),
        builders.unit("Misha", "Blue", "A4"),
        builders.unit("Sasha", "Blue", "L9"),
    )
    duel = [
        Order("Baker", targets=("Sasha",)),
        Order("Sasha", targets=("Baker",)),
        Order("Misha", targets=()),
    ]

    def far_rolls(order):
        rolls = resolve(state, [order, *duel], dice(0)).rolls
        return {roll.key: roll.value for roll in rolls if roll.key.startswith(("baker/", "sasha/"))}

    assert far_rolls(Order("Abel", targets=())) == far_rolls(Order("Abel", to="B2", targets=("Misha",)))
