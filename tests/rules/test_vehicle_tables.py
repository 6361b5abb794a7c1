"""The printed tables and odds of momentum and walkers, by playing them."""

from fractions import Fraction
from itertools import product

import pytest

from tankery.records.ground import BY_NAME
from tankery.records.orders import Order
from tankery.rules.movement import plan_move
from tankery.rules.turn import resolve
from tests import builders
from tests.rules.cases import ForcedDice
from tests.rules.vehicles import walker


def lane(model, ground, modules, **slots):
    """One unit at the foot of 14 tiles of one kind of ground."""
    map = builders.drawn_map(" ".join(BY_NAME[ground].symbol * 14 + "."))
    return builders.match(
        builders.unit("Abel", "Red", "A15", "N", model, modules=slots), map=map, modules=modules
    )


def events_of(state, kind, **dice):
    forced = ForcedDice({f"abel/{key}": value for key, value in dice.items()})
    events = resolve(state, [Order("Abel", to="A1", targets=())], forced).events
    return [event for event in events if type(event).__name__ == kind]


@pytest.mark.parametrize(
    ("kind", "rolling", "in_36"),
    [
        ("tracked", False, 6),
        ("tracked", True, 1),
        ("wheeled", True, 6),
        ("bike", True, 11),
        ("walker", True, 11),
    ],
)
def test_the_chance_of_bogging(kind, rolling, in_36):
    slot = {"heading": "N"} if rolling else {}
    state = lane(builders.model(locomotion=kind), "mud", ["momentum"], momentum=slot)
    checks = [
        events_of(state, "BogCheck", **{"bog": a, "bog/2": b}) for a, b in product(range(1, 7), repeat=2)
    ]
    assert sum(check.result != "clear" for (check,) in checks) == in_36


# Ground, share of a move, the d20 that fails on two legs and on four, what follows, skill check, action.
TERRAIN = [
    ("open", "1", None, None, None, False, False),
    ("mud", "3/4", None, None, None, False, False),
    ("snow", "3/4", None, None, None, False, False),
    ("graveyard", "3/4", None, None, None, False, False),
    ("deep mud", "1/2", 19, 20, "bog", False, False),
    ("bog", "1/2", 19, 20, "bog", False, False),
    ("deep snow", "1/2", 19, 20, "bog", False, False),
    ("very deep snow", "1/4", 18, 19, "bog", False, False),
    ("sand", "1/2", None, None, None, False, False),
    ("steep hill", "1/2", 19, 20, "fall", False, False),
    ("woods", "3/4", 20, 19, "bog", False, False),
    ("heavy woods", "1/4", 17, 15, "bog", False, False),
    ("orchard", "3/4", 20, 20, "bog", True, True),
    *((name, "1", None, None, None, True, False) for name in ("hedge", "shell holes", "foxhole")),
    *((name, "1", None, None, None, True, False) for name in ("trench", "gun pit", "sandbags")),
    *((name, "1", None, None, None, True, True) for name in ("bocage", "gully", "low wall")),
    ("wire", "1", 20, 20, "bog", False, False),
    ("shallows", "3/4", 19, 20, "fall", True, False),
    ("slow stream", "3/4", 19, 20, "fall", True, False),
    ("fast stream", "1/2", 18, 19, "fall", True, False),
    ("swollen slow stream", "1/2", 18, 19, "fall", True, False),
    ("swollen fast stream", "1/4", 17, 18, "fall", True, False),
    ("rubble", "1", 19, 20, "bog", False, False),
    ("ruins", "1", 19, 20, "bog", False, False),
    ("heavy rubble", "1/4", 18, 19, "bog", False, False),
]


@pytest.mark.parametrize(("ground", "share", "on_two", "on_four", "risk", "check", "action"), TERRAIN)
def test_a_walker_on_each_kind_of_ground(ground, share, on_two, on_four, risk, check, action):
    for legs, fails_from in ((2, on_two), (4, on_four), (6, on_four)):
        state = lane(walker(legs, speed_kmh=120), ground, ["walkers"])
        plan = plan_move(state, state.units[0], Order("Abel", to="A1"))
        assert (len(plan.steps), bool(plan.forfeits)) == (12 * Fraction(share), action)
        easy = {"footing": 1, "obstacle": 1, "wading": 1}
        rolled = [
            (roll.fails_from - roll.modifier, roll.risk) for roll in events_of(state, "Footing", **easy)
        ]
        assert rolled == ([(fails_from, risk)] if risk else [])
        assert len(events_of(state, "Check", **easy)) == check


def test_a_narrow_roadblock_takes_an_action_and_a_roll():
    state = builders.match(
        builders.unit("Abel", "Red", "A3", "N", walker(2)),
        map=builders.drawn_map(". B ."),
        modules=["walkers"],
    )
    assert plan_move(state, state.units[0], Order("Abel", to="A1")).forfeits
    assert [roll.fails_from for roll in events_of(state, "Footing", footing=1)] == [18]


@pytest.mark.parametrize(
    ("legs", "arms", "bad", "share"),
    [
        (2, 0, [1], "0"),
        (2, 1, [1], "1/4"),
        (2, 2, [1, 2], "0"),
        (4, 0, [3], "1/2"),
        (4, 0, [1, 2], "0"),
        (6, 0, [1], "1/2"),
        (6, 0, [1, 4], "1/4"),
        (6, 0, [1, 3], "0"),
        (6, 0, [1, 2, 3], "0"),
        (8, 0, [1], "3/4"),
        (8, 0, [1, 3], "1/2"),
        (8, 0, [1, 3, 4], "1/4"),
        (8, 0, [1, 3, 5], "0"),
        (8, 0, [1, 2, 3, 4], "0"),
    ],
)
def test_dragging_bad_legs(legs, arms, bad, share):
    body = {"legs": [{"number": number, "harm": "crippled"} for number in bad]}
    state = lane(walker(legs, speed_kmh=120, arms=arms), "open", ["walkers"], walkers=body)
    assert len(plan_move(state, state.units[0], Order("Abel", to="A1")).steps) == 12 * Fraction(share)


@pytest.mark.parametrize(("driving", "percent"), [(0, 30), (2, 50), (4, 70), (6, 90), (7, 95)])
def test_the_chance_of_a_skill_check(driving, percent):
    state = lane(walker(2), "hedge", ["walkers"])
    state.units[0].manning("driver").driving = driving
    assert 5 * sum(events_of(state, "Check", obstacle=die)[0].passed for die in range(1, 21)) == percent
