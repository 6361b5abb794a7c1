"""Whole matches under momentum and walkers, with wild orders and with bots."""

import msgspec
import pytest

from tankery.analysis.bots import bot_orders
from tankery.records.state import State
from tankery.render.story import tell
from tankery.rules.dice import KeyedDice
from tankery.rules.fog import view_of
from tankery.rules.modules import hooks_for
from tankery.rules.movement import can_enter
from tankery.rules.turn import resolve
from tests.render.turns import play
from tests.rules.vehicles import melee, wild_orders

SYSTEMS = [["momentum"], ["walkers"], ["momentum", "walkers"]]
SEEDS = 4


@pytest.mark.parametrize("modules", SYSTEMS, ids="+".join)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_turn_survives_saving_and_does_not_depend_on_the_order_of_units(modules, seed):
    state, chance = melee(seed, modules=modules, fog=seed % 2 == 1)
    while state.turn < 5 and not state.result:
        orders, dice = wild_orders(state, chance), KeyedDice(b"vehicles", f"{seed}/{state.turn}")
        twin = msgspec.json.decode(msgspec.json.encode(state), type=State)
        twin.units.reverse()
        outcome, other = resolve(state, orders, dice), resolve(twin, orders[::-1], dice)
        assert (other.events, other.state.units[::-1]) == (outcome.events, outcome.state.units)
        state = outcome.state
        assert len({unit.at for unit in state.units}) == len(state.units)
        assert all(can_enter(state, unit, unit.at) for unit in state.units if not unit.out)


@pytest.mark.parametrize("modules", SYSTEMS, ids="+".join)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_event_is_told_and_every_die_shown(modules, seed):
    state, chance = melee(seed + 100, modules=modules)
    while state.turn < 4 and not state.result:
        record = play(state, *wild_orders(state, chance), seed=seed)
        rolled = {roll.event for roll in record.dice.rolls}
        for line in tell(record, state, None):
            assert line.text and "None" not in line.text + line.roll
            assert line.roll or line.event not in rolled
        state = record.state


@pytest.mark.parametrize("modules", SYSTEMS, ids="+".join)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_bots_give_legal_orders_and_never_risk_the_recoil(modules, seed):
    state, _ = melee(seed + 200, modules=modules, fog=seed % 2 == 1)
    while state.turn < 6 and not state.result:
        orders = []
        for team in state.teams:
            view = view_of(state, team.name)
            for order in bot_orders(view, team.name, [unit.name for unit in state.units]):
                unit = view.unit(order.unit)
                assert hooks_for(state.rules).objection(view, unit, order) is None
                assert order.to is None or can_enter(view, unit, order.to)
                orders.append(order)
        outcome = resolve(state, orders, KeyedDice(b"bots", f"{seed}/{state.turn}"))
        assert not [event for event in outcome.events if getattr(event, "check", None) == "recoil"]
        state = outcome.state
