import pytest

from tankery.analysis.balance import warnings
from tankery.analysis.bots import bot_orders
from tankery.records.orders import Task
from tankery.records.state import Victory
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.movement import can_enter
from tankery.rules.turn import resolve
from tests import builders
from tests.analysis.charge import bot_wins, mirrored
from tests.builders import unit
from tests.rules.skirmishes import skirmish


def order_for(state, name="Abel"):
    (order,) = bot_orders(view_of(state, "Red"), "Red", [name])
    return order


def facing_misha(abel, *more, **match):
    return builders.match(abel, unit("Misha", "Blue", "F3", "S"), *more, **match)


def parked(state):
    """The enemy has been standing still, so a bot expects it to stay."""
    state.turn = state.fought = 1
    return state


@pytest.mark.parametrize("mode", ["elimination", "flag"])
def test_the_bot_beats_a_charge_with_equal_forces(mode):
    assert bot_wins(mirrored(victory=Victory(mode)), 60) >= 0.7


def test_it_takes_the_high_ground():
    state = parked(facing_misha(unit("Abel", "Red", "F11"), map=builders.open_map(heights={"H8": 1})))
    assert order_for(state).to == "H8"


def test_it_goes_for_a_flank_that_it_can_hurt():
    state = parked(facing_misha(unit("Abel", "Red", "F6")))
    state.unit("Misha").model = builders.model(armour={"front": 200, "side": 30, "rear": 20, "top": 10})
    outcome = resolve(state, [order_for(state)], SeededDice(1))
    x, y = "ABCDEFGHIJKL".index(outcome.state.unit("Abel").at[0]), int(outcome.state.unit("Abel").at[1:])
    assert y - 3 < abs(x - 5)


def test_the_flag_tank_hides_while_it_has_a_guard():
    map = builders.drawn_map("......... " * 6 + "TTT...... " + "......... " * 3)
    state = facing_misha(unit("Abel", "Red", "E9", flag=True), unit("Baker", "Red", "H9"), map=map)
    state.victory = Victory("flag")
    assert not map.sees(order_for(parked(state)).to, "F3")


def test_it_goes_for_the_ground_to_hold():
    state = facing_misha(unit("Abel", "Red", "F11"), victory=Victory("hold", tiles=("B10",)))
    assert order_for(state).to == "B10"


def test_it_repairs_fills_the_gunners_seat_and_leaves_a_useless_tank():
    state = facing_misha(unit("Abel", "Red", "F11"), unit("Baker", "Red", "A12"))
    abel = state.unit("Abel")
    abel.damage.tracks, abel.manning("gunner").stage = "damaged", 6
    assert order_for(state).tasks == (Task("take post", "commander", "gunner"), Task("repair", what="tracks"))
    abel.damage.tracks, abel.damage.turret = "destroyed", "blown off"
    assert order_for(state).tasks == (Task("bail out"),)


def test_a_hidden_enemy_makes_no_difference_to_it():
    wall = builders.drawn_map("...... ...... TTTTTT ...... ......")
    orders = [
        order_for(builders.match(unit("Abel", "Red", "C5"), unit("Misha", "Blue", at), map=wall, fog=True))
        for at in ("A1", "F2")
    ]
    assert orders[0] == orders[1]


@pytest.mark.parametrize("seed", range(10))
def test_its_orders_are_legal_and_the_same_every_time(seed):
    state, _ = skirmish(seed, fog=seed % 2 == 0)
    names = [tank.name for tank in state.units]
    while state.result is None and state.turn < 6:
        orders = []
        for team in state.teams:
            orders += (given := bot_orders(view_of(state, team.name), team.name, names))
            assert given == bot_orders(view_of(state.copy(), team.name), team.name, names)
        for order in orders:
            tank = state.unit(order.unit)
            assert order.to is None or can_enter(state, tank, order.to)
            assert all(name == "*" or state.unit(name).team != tank.team for name in order.targets or ())
        state = resolve(state, orders, SeededDice(state.turn)).state


def test_a_side_that_can_hurt_nobody_is_warned_unless_a_hill_shows_it_a_roof():
    fortress = builders.model(armour={"front": 200, "side": 110, "rear": 110, "top": 10})
    tanks = (
        unit("Abel", "Red", "A1", model=builders.model(gun={"ammo": {"AP": 90}})),
        unit("M", "Blue", "C3", model=fortress),
    )
    (warning,) = warnings(builders.match(*tanks))
    assert "Red can hurt nobody" in warning.message and not warning.blocking
    assert warnings(builders.match(*tanks, map=builders.open_map(heights={"E5": 1}))) == []
