"""The path finder against the printed rules, worked out again here in plain fractions."""

import math
import random
from fractions import Fraction
from itertools import pairwise

import pytest

from tankery.records import grid
from tankery.records.orders import Order, Task
from tankery.rules.movement import plan_move, reach
from tankery.rules.turn import resolve
from tests import builders
from tests.rules.cases import ForcedDice
from tests.rules.vehicles import LOCOMOTIONS, walker

DOUBLE = (Task("double"),)


def alone(model, at, facing, map=None, rolling=False, modules=("momentum",)):
    slots = {"momentum": {"heading": facing}} if rolling else {}
    unit = builders.unit("Abel", "Red", at, facing, model, modules=slots)
    return builders.match(unit, map=map or builders.open_map(21, 21), modules=modules), unit


def turns_in(unit, plan):
    """Eighths turned before each step, and after the last."""
    facings = [unit.facing, *(step.facing for step in plan.steps)]
    facings.append(plan.facing or facings[-1])
    return [abs(grid.eighths_to(before, after)) for before, after in pairwise(facings)]


def cost_of(unit, plan, rolling):
    """Raises AssertionError at a turn that the rules forbid."""
    kind, whole = unit.model.locomotion, Fraction(unit.model.speed_kmh) / 20
    run = math.ceil(whole if rolling else whole / 2)
    cost, straight = Fraction(len(plan.steps)), run if rolling else 0
    for number, eighths in enumerate(turns_in(unit, plan)):
        if eighths and number == 0 and not rolling:
            assert kind in ("tracked", "bike")
            cost += 0 if kind == "bike" else math.ceil(eighths / 2) * whole / 2
        elif eighths:
            assert straight >= run and eighths <= (2 if kind == "bike" and rolling else 1)
            cost, straight = cost + whole / 2, 0
        straight += 1
    return cost


@pytest.mark.parametrize("kind", ["wheeled", "half-track", "tracked", "bike"])
def test_every_planned_move_is_legal(kind):
    chance = random.Random(kind)
    for _ in range(40):
        kmh, rolling, double = chance.randrange(20, 100, 10), chance.random() < 0.5, chance.random() < 0.5
        state, unit = alone(
            builders.model(locomotion=kind, speed_kmh=kmh),
            "K11",
            chance.choice(grid.FACINGS),
            rolling=rolling,
        )
        goal = chance.choice(list(state.map.ground))
        plan = plan_move(state, unit, Order("Abel", to=goal, targets=("Misha",), tasks=DOUBLE * double))
        tiles = ["K11", *(step.tile for step in plan.steps)]
        for before, step in zip(tiles, plan.steps, strict=False):
            assert step.tile == grid.step(before, step.facing, -1 if step.mode == "reverse" else 1)
        if plan.steps:
            assert cost_of(unit, plan, rolling) <= Fraction(kmh, 20) * (1 + rolling + double)
        assert (plan.short is None) == (tiles[-1] == goal)


def test_a_rolling_tank_reaches_what_the_rules_allow_and_no_more():
    # 4 tiles of move, a turn costs 1, and 2 tiles must lie between two turns.
    straight = {(0, 1), (0, 2), (0, 3), (0, 4)}
    one_turn = {(across, ahead + across) for ahead in range(3) for across in range(1, 4 - ahead)}
    expected = {(0, 0)} | straight | one_turn | {(-across, ahead) for across, ahead in one_turn}
    state, unit = alone(builders.TANK, "K11", "N", rolling=True)
    assert {(x, -y) for x, y in (grid.offset("K11", tile) for tile in reach(state, unit))} == expected


EVERY_KIND = [
    *((builders.model(locomotion=kind, speed_kmh=60), ("momentum",)) for kind in LOCOMOTIONS),
    (walker(2), ("walkers",)),
    (walker(4), ("walkers", "momentum")),
]


@pytest.mark.parametrize(("model", "modules"), EVERY_KIND)
@pytest.mark.parametrize("rolling", [False, True])
def test_an_order_to_any_tile_within_reach_arrives_with_its_shot(model, modules, rolling):
    state, unit = alone(model, "K11", "NE", rolling=rolling and "momentum" in modules, modules=modules)
    for tile in sorted(reach(state, unit) - {"K11"})[::3]:
        plan = plan_move(state, unit, Order("Abel", to=tile))
        assert (plan.steps[-1].tile, plan.short, plan.forfeits) == (tile, None, None)


@pytest.mark.parametrize(("model", "modules"), EVERY_KIND)
def test_the_same_order_every_turn_gets_there_in_the_end(model, modules):
    walls = ["." * 12] * 5 + ["..XXXXXXX..."] + ["." * 12] * 6
    for start, facing, goal in [("F8", "N", "F4"), ("F9", "E", "F10"), ("B2", "NW", "K11")]:
        state, _ = alone(model, start, facing, builders.drawn_map(" ".join(walls)), modules=modules)
        while state.units[0].at != goal and state.turn < 10:
            state = resolve(state, [Order("Abel", to=goal)], ForcedDice({})).state
        assert state.units[0].at == goal


def test_a_tile_that_is_walled_in_is_approached_and_called_no_way():
    state, unit = alone(builders.TANK, "A4", "N", builders.drawn_map(". # . ."))
    plan = plan_move(state, unit, Order("Abel", to="A1"))
    assert ([step.tile for step in plan.steps], plan.short) == (["A3"], "no way")


def test_a_driver_who_can_arrive_without_a_roll_does_so():
    state, unit = alone(walker(4), "B4", "N", builders.drawn_map("... ... .r. ..."), modules=("walkers",))
    tiles = [step.tile for step in plan_move(state, unit, Order("Abel", to="C1")).steps]
    assert tiles[-1] == "C1" and "B3" not in tiles


@pytest.mark.parametrize("kind", ["wheeled", "half-track", "tracked", "bike", "walker"])
@pytest.mark.parametrize("rolling", [False, True])
def test_a_goal_dead_ahead_is_driven_at_with_the_whole_move(kind, rolling):
    state, unit = alone(builders.model(locomotion=kind, speed_kmh=60), "K21", "N", rolling=rolling)
    for tiles in (1, 4, 7, 8, 13, 20):
        plan = plan_move(state, unit, Order("Abel", to=grid.step("K21", "N", tiles)))
        ahead = [f"K{21 - n}" for n in range(1, min(tiles, 6 if rolling else 3) + 1)]
        assert [step.tile for step in plan.steps] == ahead
