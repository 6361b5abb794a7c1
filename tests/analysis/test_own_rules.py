"""Bots under a GM's own rules, which they know only by what the rules do; and the sport preset."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tankery.analysis.bots import Experience, bot_orders
from tankery.analysis.simulation import simulate
from tankery.campaign.house_rules import preset_rules
from tankery.records.orders import Order, Task
from tankery.records.state import Victory
from tankery.rules.aim import take_aim
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.odds import shot_odds
from tankery.rules.turn import resolve
from tests import builders
from tests.analysis.charge import mirrored
from tests.analysis.test_bots import facing_misha, order_for, parked
from tests.builders import unit
from tests.rules.cases import ForcedDice

SPORT = preset_rules("sport")


def stranded(**rules):
    """Neither can move, so only an action can make a difference."""
    state = parked(facing_misha(unit("Abel", "Red", "F8"), **rules))
    for tank in state.units:
        tank.damage.tracks = "destroyed"
    return state


def taken(state):
    return [task.kind.removeprefix("action: ") for task in order_for(state).tasks]


def test_a_modifier_draws_it_onto_the_ground_that_gives_it():
    rubble = builders.drawn_map("............ " * 9 + "......r..... " + "............ " * 2)
    cover = {"name": "rocks", "roll": "shot", "add": 6, "when": {"unit": {"ground": ["rubble"]}}}
    plain, modified = (
        order_for(parked(facing_misha(unit("Abel", "Red", "F11"), map=rubble, modifiers=some))).to
        for some in ([], [cover])
    )
    assert (plain != "G10", modified) == (True, "G10")


@pytest.mark.parametrize(("add", "expected"), [(3, ["hum"]), (-3, [])])
def test_it_takes_an_action_only_if_that_helps(add, expected):
    statuses = {"tuneful": {"modifiers": [{"roll": "shot", "add": add}]}}
    assert taken(stranded(statuses=statuses, actions={"hum": {"do": [{"status": "tuneful"}]}})) == expected


def test_it_gives_up_a_shot_only_for_something_better():
    trifle = {"costs": "shot", "target": "enemy", "do": [{"injure": ["target"]}]}
    doom = {"costs": "shot", "target": "enemy", "uses": 1, "do": [{"remove": ["target"]}]}
    assert taken(stranded(actions={"trifle": trifle})) == []
    state = stranded(actions={"trifle": trifle, "doom": doom})
    assert (order_for(state).tasks, order_for(state).targets) == ((Task("action: doom", unit="Misha"),), ())
    state.unit("Abel").used = {"doom": 1}
    assert taken(state) == []


def test_the_unit_that_is_escorted_makes_for_its_tiles():
    victory = Victory("escort", tiles=("A12",), unit="Abel")
    wall = builders.drawn_map("............ " * 5 + "TTTTTTTTTTTT " + "............ " * 6)
    assert order_for(facing_misha(unit("Abel", "Red", "D12"), map=wall, victory=victory)).to == "A12"


@pytest.mark.parametrize("fog", [False, True])
def test_what_bots_remember_never_changes_their_orders(fog):
    state = replace(mirrored(victory=Victory("flag")), rules=replace(SPORT, fog=fog))
    state.unit("Red 1").traits = ("eagle eye", "low profile")
    experience, names, actions = Experience(state), [tank.name for tank in state.units], set()
    while state.result is None and state.turn < 9:
        orders = []
        for team in ("Red", "Blue"):
            orders += (given := bot_orders(view_of(state, team), team, names, experience))
            assert given == bot_orders(view_of(state, team), team, names)
        actions.update(task.kind for order in orders for task in order.tasks)
        state = resolve(state, orders, SeededDice(state.turn)).state
    assert len(actions) > 1


def test_sport_matches_last_and_are_decided():
    tally = simulate(replace(mirrored(victory=Victory("flag", 20), tanks=3), rules=SPORT), 12, "1")
    assert min(tally.lengths) >= 4 and 7 <= tally.turns / 12 <= 14
    assert tally.winners[None] <= 1 and len(tally.actions) >= 3


def at_misha(turn, statuses, flag=False):
    tanks = unit("Abel", "Red", "F7"), unit("Misha", "Blue", "F3", "S", statuses=statuses, flag=flag)
    return replace(builders.match(*tanks, unit("Nadia", "Blue", "C7", "E")), rules=SPORT, turn=turn - 1)


@pytest.mark.parametrize(
    ("turn", "status", "ends"), [(4, "dented", False), (3, "battered", False), (4, "battered", True)]
)
def test_the_odds_of_a_knock_out_follow_the_solid_hits_so_far(turn, status, ends):
    state = at_misha(turn, {status: None})
    # It hits 26 times in 36. 90 mm against 45 adds 3, so a 6 is a critical, which is always a solid hit.
    # Else the d10 and d6 give one on 2 x 3 + 2 x 2 + 4 x 3 + 3 + 5 = 30 faces of 60.
    expected = Fraction(26, 36) * (Fraction(1, 6) + Fraction(5, 6) / 2)
    assert shot_odds(state, take_aim(state, *state.units[:2])).knockout == expected * ends


def test_the_side_whose_flag_falls_fires_no_more():
    state = at_misha(4, {"battered": None}, flag=True)
    first = {"abel/initiative": 6, "misha/initiative": 1, "nadia/initiative": 1}
    dice = ForcedDice(first | {"abel/shot/misha": 6, "abel/difficulty/misha": 1, "abel/damage/misha": 6})
    outcome = resolve(state, [Order("Abel", targets=("Misha",))], dice)
    assert outcome.state.unit("Misha").out
    assert [event.unit for event in outcome.events if event.type == "shot"] == ["Abel"]


def test_a_tank_that_goes_hull_down_can_still_turn():
    order = Order("Abel", to="F9", face="E", targets=(), tasks=(Task("action: hull down"),))
    abel = resolve(at_misha(1, {}), [order], SeededDice(1)).state.unit("Abel")
    assert (abel.at, abel.facing, "hull down" in abel.statuses) == ("F7", "E", True)
