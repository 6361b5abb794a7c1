"""Random legal orders, and bots' orders, under all sixteen mixes of the four modules."""

import msgspec
import pytest

from tankery.analysis.bots import bot_orders
from tankery.campaign.state_file import dump_state
from tankery.campaign.state_reading import load_state
from tankery.orders.notation.write import write_order
from tankery.orders.read import read_orders
from tankery.records.state import State
from tankery.render.story import tell
from tankery.rules.dice import KeyedDice
from tankery.rules.fog import view_of
from tankery.rules.movement import can_enter
from tankery.rules.turn import resolve
from tests.render import forums, turns
from tests.rules.combined import MIXES, battlefield, legal_orders

TURNS = 3
every_mix = pytest.mark.parametrize("modules", MIXES, ids=lambda mix: "+".join(mix) or "core")


def check_places(state):
    tiles = [unit.at for unit in state.units if unit.holds_tile]
    assert len(set(tiles)) == len(tiles)
    for unit in state.units:
        if unit.carrier:
            assert unit.at == state.unit(unit.carrier).at
        elif not unit.out:
            assert can_enter(state, unit, unit.at)


def people(state):
    return sorted(person.id for unit in state.units for person in unit.crew)


def check_telling(record, before):
    rolled = {roll.event for roll in record.dice.rolls}
    for line in tell(record, before, None):
        assert line.text and "None" not in line.text + line.roll, record.events[line.event - 1]
        assert line.roll or line.event not in rolled
    for engine in forums.TAGS:
        side = "Red" if before.rules.fog else None
        assert all(
            forums.shown(post, engine) for post in turns.report(record, before, side=side, engine=engine)
        )


def check_saving(before, orders, after):
    dice = KeyedDice(b"again", "")
    reloaded = msgspec.json.decode(msgspec.json.encode(before), type=State)
    assert resolve(reloaded, orders, dice) == resolve(before, orders, dice)
    assert load_state(dump_state(after, "0" * 64), "state.yaml", before=after) == after


@every_mix
def test_random_legal_orders(modules, seed=0):
    state, chance = battlefield(seed + MIXES.index(modules), modules)
    while state.turn < TURNS and not state.result:
        orders = legal_orders(state, chance)
        record = turns.play(state, *orders, seed=seed)
        check_places(record.state)
        assert people(record.state) == people(state)
        check_telling(record, state)
        check_saving(state, orders, record.state)
        state = record.state


@every_mix
def test_bots_orders_are_legal_and_read_back_as_themselves(modules, seed=100):
    state, _ = battlefield(seed + MIXES.index(modules), modules)
    while state.turn < TURNS and not state.result:
        orders, texts = [], []
        for team in state.teams:
            view = view_of(state, team.name)
            own = bot_orders(view, team.name, [unit.name for unit in state.units])
            orders += own
            texts += [write_order(view, order) for order in own]
        reading = read_orders(state, [], turns.settings(), typed=texts, overdue=False)
        assert not [problem for problem in reading.problems if problem.blocking], texts
        read = {order.unit: (order.to, order.targets, set(order.tasks)) for order in reading.orders}
        assert read == {order.unit: (order.to, order.targets, set(order.tasks)) for order in orders}
        state = resolve(state, orders, KeyedDice(b"bots", str(state.turn))).state
        check_places(state)
